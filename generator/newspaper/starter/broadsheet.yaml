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

# What `broadsheet fetch` chooses from, and the most papers in one day.
# follow:
#   arxiv: [cs.SE, 'abs:"prompt injection"']  # Categories or queries
#   europepmc: ['"heart failure" AND SRC:PPR']  # Queries: PubMed, bioRxiv and medRxiv
#   journals: [2167-8359]  # ISSNs
#   authors: [0000-0002-1825-0097]  # ORCIDs
#   citing: [10.1145/3597503]  # Whatever cites these
#   papers: 10

# Your address, for the services that ask who is calling.
# contact: editor@example.org

# Phrases that choose what is fetched, and what runs first.
# interests: [prompt injection, code review]

# More like these papers, by id or in a bibliography such as library.bib. Less like these phrases or papers.
# like: [2506.22316]
# less: [quantum computing]

# Ids, DOIs or titles that jump the queue.
# first: []

# Ids, DOIs or titles that get no page and no story.
# exclude: []

# Hold stories as drafts until a person signs them.
# review: false

# edition:
#   name: Morning Edition
#   stories: 8
#   briefs: 10

# Replaces the default sections. Names alone will do.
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

# A folder with a copy of the embedding model, for a machine that cannot download it: embeddings: FOLDER

# Where `broadsheet send` delivers: names of environment variables that hold Apprise URLs, never the URLs.
# send: [DIGEST_URL]
