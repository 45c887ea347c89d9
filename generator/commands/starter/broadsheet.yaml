# Every setting is optional. The ones behind a # show an example or the default.

title: Broadsheet
tagline: What the research found, and how far to trust it

# Where the site is published. The GitHub workflow passes this by itself.
# base_url: https://example.org/paper/

# The zone in which editions are dated, and whose morning the GitHub workflow waits for.
# timezone: UTC

# Gives each story "Edit" and "Report an error" links.
# repository: https://github.com/example/paper

# scans: [scans]

# What `broadsheet fetch` takes from arXiv: categories or queries, and the most papers in one day.
# follow:
#   arxiv: [cs.SE, 'abs:"prompt injection"']
#   papers: 10

# Phrases that choose what is fetched, and what runs first.
# interests: [prompt injection, code review]

# arXiv ids, DOIs or titles that jump the queue.
# first: []

# arXiv ids, DOIs or titles that get no page and no story.
# exclude: []

# Hold stories as drafts until a person signs them.
# review: false

# edition:
#   name: Morning Edition
#   stories: 8
#   briefs: 10

# Replaces the default sections, which suit AI and software research.
# sections:
#   Oceans: marine life, currents, coral reefs and fisheries
#   Climate: warming, emissions, ice sheets and weather

# Have a language model audit papers and write the stories. Any OpenAI-compatible server works.
# model:
#   url: https://api.openai.com/v1
#   name: the-model-to-use
#   key_env: MODEL_API_KEY
#   use: [scans, stories]
#   temperature: 0.2  # For a local model. Several hosted ones refuse it.

# Where `broadsheet send` delivers: names of environment variables that hold Apprise URLs, never the URLs.
# send: [DIGEST_URL]
