<?xml version='1.0' encoding='UTF-8'?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>https://example.org/paper/atom.xml</id>
  <title>Broadsheet</title>
  <updated>2026-06-30T06:00:00+00:00</updated>
  <author>
    <name>Broadsheet</name>
  </author>
  <link href="https://example.org/paper/atom.xml" rel="self" type="application/atom+xml"/>
  <link href="https://example.org/paper/" rel="alternate" type="text/html"/>
  <generator>Broadsheet</generator>
  <subtitle>What the research found, and how far to trust it</subtitle>
  <entry>
    <id>urn:uuid:1706d9ca-8ce1-5121-b230-6848563f16c4</id>
    <title>Multi-agent debate, as originally implemented, does not reliably outperform self-consistency or other ensembling methods, one of two rival studies finds</title>
    <updated>2026-06-30T06:00:00+00:00</updated>
    <content type="html">



&lt;p dir="ltr"&gt;&lt;em&gt;Three ways of making copies of a chatbot debate were tried on seven sets of questions, and did not reliably beat methods without debate.
On one medical test the best debate scored 0.64, against 0.65 for a prompting method with no debate.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#note-1"&gt;[1]&lt;/a&gt;&lt;/sup&gt;
A 2023 study by Yilun Du and colleagues, covered here before, found, on moderate evidence, that multi-agent debate improves reasoning accuracy over a single model instance.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#note-2"&gt;[2]&lt;/a&gt;&lt;/sup&gt;&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;The study behind the headline (2024), by Andries Smit and colleagues, disputes Du’s study. How Smit’s study sees it, in the audit’s words: “Origin of the Society of Mind protocol whose advantage this study re-examines.”&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#note-3"&gt;[3]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p class="verdict quoted"&gt;&lt;b class="rating moderate"&gt;Moderate evidence&lt;/b&gt;&lt;span class="unseen"&gt;:&lt;/span&gt; &lt;q dir="auto"&gt;Multi-agent debate, as originally implemented, does not reliably outperform self-consistency or other ensembling methods.&lt;/q&gt;&lt;/p&gt;

&lt;p&gt;Benchmarked with GPT-3.5 on seven question-answering datasets, three multi-agent debate protocols did not reliably beat non-debate methods such as self-consistency, Medprompt or a well-prompted single agent, Smit and colleagues report.
On MedQA the best debate setup scored 0.64 against 0.65 for Medprompt, and on GPQA a single agent led with 0.33.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#note-4"&gt;[4]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;Debate proved sensitive to its settings: telling agents how often to agree improved Multi-Persona by roughly 15% on a 376-question USMLE subset and moved it from last place to first on MedQA.
The tuned setting reportedly carried over to GPT-4 but not to Mixtral 8x7B.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#note-4"&gt;[4]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Small gaps with no uncertainty estimates.&lt;/strong&gt; CIAR has 50 questions, so one answer moves a score by two points. Many differences in Table 2 are that size or smaller.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#note-5"&gt;[5]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Little headroom on the hard tasks.&lt;/strong&gt; GPT-3.5 scores between 0.23 and 0.33 on GPQA in Table 3, close to guessing, so that dataset says little about whether debate helps a capable model.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#note-6"&gt;[6]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;/blockquote&gt;
&lt;h2 id="the-story-so-far"&gt;The story so far&lt;/h2&gt;
&lt;p&gt;Three copies of a chatbot that read each other’s answers and revised their own beat a single copy on all six tasks tried, Du and colleagues reported.
On arithmetic, accuracy rose from 67.0% to 81.8%.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#note-7"&gt;[7]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;Three copies of gpt-3.5-turbo that read each other’s answers and revise over two rounds outscored a single copy on all six reasoning and factuality tasks tried.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#note-8"&gt;[8]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;Multi-agent debate lifted arithmetic accuracy from 67.0% to 81.8%, GSM8K from 77.0% to 85.0%, MMLU from 63.9% to 71.1% and biography accuracy from 66.0% to 73.8%.
It also finished ahead of self-reflection throughout and of majority voting on the three reasoning tasks, though most test sets hold only 100 items and the baselines use fewer model calls.
Adding agents or rounds helped further on arithmetic, with returns flattening after four rounds.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#note-8"&gt;[8]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;Du’s study claimed, on weak evidence, that debate does better than majority voting over independent answers. The margin is clear on arithmetic (81.8 against 69.0) and chess, but on GSM8K it is 85.0 ± 3.5 against 81.0 ± 3.9. Voting is not given an equal budget and is missing from Table 2.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#note-9"&gt;[9]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Baselines not matched on compute.&lt;/strong&gt; Three agents over two rounds make several times as many calls as a single agent and more than a one-round vote. Some of the gain may simply come from extra sampling.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#note-10"&gt;[10]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Small test sets and no significance tests.&lt;/strong&gt; With 100 questions each, the GSM8K and MMLU improvements are seven or eight questions, and the undefined ± ranges overlap those of the strongest baseline.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#note-11"&gt;[11]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;/blockquote&gt;
&lt;h2 id="analysis"&gt;&lt;span aria-hidden="true"&gt;§ &lt;/span&gt;Analysis&lt;/h2&gt;
&lt;h3 id="why-this-matters"&gt;Why this matters&lt;/h3&gt;
&lt;ul&gt;
&lt;li&gt;&lt;strong&gt;Smit’s study:&lt;/strong&gt; Debate can cost more than twice as much as other methods without giving better answers.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#note-12"&gt;[12]&lt;/a&gt;&lt;/sup&gt;&lt;/li&gt;
&lt;/ul&gt;
&lt;h3 id="background"&gt;Background&lt;/h3&gt;
&lt;p&gt;Having several copies of a model argue over an answer has been proposed as a way to make it more accurate.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#note-13"&gt;[13]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;h3 id="what-to-watch"&gt;What to watch&lt;/h3&gt;
&lt;ul&gt;
&lt;li&gt;&lt;strong&gt;Smit’s study: tuned and tested on overlapping questions.&lt;/strong&gt; The 90% agreement setting was selected on 376 questions described as part of MedQA, and the best-in-class result is then claimed on full MedQA.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#note-14"&gt;[14]&lt;/a&gt;&lt;/sup&gt;&lt;/li&gt;
&lt;/ul&gt;
&lt;div class="terms side"&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;multi-agent debate:&lt;/b&gt; having several copies of a model read each other&amp;#39;s answers and revise their own&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;self-consistency:&lt;/b&gt; asking a model several times and taking its commonest answer&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;ensembling:&lt;/b&gt; combining several answers into one&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;MedQA:&lt;/b&gt; a test made of medical exam questions&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;GSM8K:&lt;/b&gt; a test made of school maths problems&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;MMLU:&lt;/b&gt; a multiple-choice test of factual knowledge&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;majority voting:&lt;/b&gt; asking a model several times and taking its commonest answer&lt;/small&gt;&lt;/p&gt;
&lt;/div&gt;

&lt;hr&gt;
&lt;p class="follows"&gt;&lt;b&gt;This follows &lt;bdi&gt;Du 2023&lt;/bdi&gt;, in our story of 29 June 2026:&lt;/b&gt; &lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/"&gt;&lt;bdi&gt;Multi-agent debate improves reasoning accuracy over a single model instance, study finds&lt;/bdi&gt;&lt;/a&gt;&lt;/p&gt;

&lt;h2&gt;Sources&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;&lt;bdi&gt;&lt;a href="https://example.org/paper/papers/should-we-be-going-mad-a-look-at-multi-agent-debate-95c099/"&gt;Should we be going MAD? A Look at Multi-Agent Debate Strategies for LLMs&lt;/a&gt;&lt;/bdi&gt;&lt;br&gt;
&lt;bdi&gt;Andries Smit, Nathan Grinsztajn, Paul Duckworth, Thomas D. Barrett and Arnu Pretorius&lt;/bdi&gt; · &lt;bdi&gt;ICML 2024&lt;/bdi&gt; · &lt;a href="https://arxiv.org/abs/2311.17371"&gt;arXiv:2311.17371&lt;/a&gt;&lt;br&gt;&lt;b&gt;&lt;bdi&gt;Benchmark test&lt;/bdi&gt;&lt;/b&gt; · Studied: &lt;bdi&gt;debate protocols run with GPT-3.5&lt;/bdi&gt; · Size: &lt;bdi&gt;three protocols and seven datasets&lt;/bdi&gt; · Compared with: &lt;bdi&gt;methods without debate&lt;/bdi&gt; · Measured: &lt;bdi&gt;accuracy&lt;/bdi&gt;&lt;/li&gt;
&lt;li&gt;Earlier: &lt;bdi&gt;&lt;a href="https://example.org/paper/papers/improving-factuality-and-reasoning-in-language-models-9ce4c3/"&gt;Improving Factuality and Reasoning in Language Models through Multiagent Debate&lt;/a&gt;&lt;/bdi&gt;&lt;br&gt;
&lt;bdi&gt;Yilun Du, Shuang Li, Antonio Torralba, Joshua B. Tenenbaum and Igor Mordatch&lt;/bdi&gt; · &lt;bdi&gt;arXiv · 2023&lt;/bdi&gt; · &lt;a href="https://arxiv.org/abs/2305.14325"&gt;arXiv:2305.14325&lt;/a&gt;&lt;br&gt;&lt;b&gt;&lt;bdi&gt;Benchmark test&lt;/bdi&gt;&lt;/b&gt; · Studied: &lt;bdi&gt;copies of gpt-3.5-turbo&lt;/bdi&gt; · Size: &lt;bdi&gt;six tasks, most with 100 items&lt;/bdi&gt; · Compared with: &lt;bdi&gt;a single copy, self-reflection and majority voting&lt;/bdi&gt; · Measured: &lt;bdi&gt;accuracy&lt;/bdi&gt;&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;small&gt;The built-in writer, a program with no language model, put this story together from audits of its papers.
No person has signed it as reviewed.
Audited by a language model, with no second reading on record.
Ratings and catches are the audit’s, and can be wrong: the paper is the authority.
&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#evidence"&gt;See the evidence&lt;/a&gt; · &lt;a href="https://example.org/paper/topics/multi-agent-debate/"&gt;More on Multi-agent debate&lt;/a&gt; · &lt;a href="https://example.org/paper/editorial-process/"&gt;Editorial process&lt;/a&gt;&lt;/small&gt;&lt;/p&gt;</content>
    <link href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/"/>
    <summary type="html">Three ways of making copies of a chatbot debate were tried on seven sets of questions, and did not reliably beat methods without debate. On one medical test the best debate scored 0.64, against 0.65 for a prompting method with no debate. A 2023 study by Yilun Du and colleagues, covered here before, found, on moderate evidence, that multi-agent debate improves reasoning accuracy over a single model instance. (Evidence for the paper’s own claim: moderate)</summary>
    <category term="Agents"/>
    <published>2026-06-30T06:00:00+00:00</published>
  </entry>
  <entry>
    <id>urn:uuid:643ff1b8-6f40-5cae-9d18-a45b1d04c74d</id>
    <title>Developers believed AI had sped them up even though it had slowed them down, one study finds</title>
    <updated>2026-06-29T06:00:00+00:00</updated>
    <content type="html">



&lt;p dir="ltr"&gt;&lt;em&gt;Sixteen experienced open-source developers worked through 246 real tasks, with AI tools allowed or forbidden at random.
Tasks took an estimated 19% longer with AI, yet afterwards the developers believed that it had saved them 20%.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-1"&gt;[1]&lt;/a&gt;&lt;/sup&gt;
A 2025 study by Kevin Zheyuan Cui and colleagues finds, on moderate evidence, that using GitHub Copilot increases the number of tasks developers complete by about 26%.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-2"&gt;[2]&lt;/a&gt;&lt;/sup&gt;&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;The study behind the headline (2025) is by Joel Becker and colleagues.
Sixteen long-time open-source contributors worked through 246 real issues in their own repositories, with each issue randomised to permit or forbid AI tools (mostly Cursor Pro with Claude 3.5/3.7 Sonnet).
Issues where AI was permitted took an estimated 19% longer.
Expectations pointed the other way: the developers predicted a 24% time saving and still believed afterwards that they had saved 20%, while economists and ML experts predicted 39% and 38%.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-3"&gt;[3]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p class="verdict quoted"&gt;&lt;b class="rating strong"&gt;Strong evidence&lt;/b&gt;&lt;span class="unseen"&gt;:&lt;/span&gt; &lt;q dir="auto"&gt;Developers believed AI had sped them up even though it had slowed them down.&lt;/q&gt;&lt;/p&gt;

&lt;p&gt;Of 21 candidate explanations the authors find support for five, including deep familiarity with the codebase and unreliable AI output, and they warn against extending the result to other settings.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-4"&gt;[4]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;No pre-registration reported.&lt;/strong&gt; The randomisation scheme changed early on and some ratings were collected for only part of the study. Both are disclosed, but no prior plan is cited to compare against.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-5"&gt;[5]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;/blockquote&gt;
&lt;h2 id="evidence-from-three-field-experiments-with-software"&gt;Evidence from Three Field Experiments with Software Developers&lt;/h2&gt;
&lt;p&gt;Three companies gave the coding assistant GitHub Copilot to developers chosen at random, in trials covering 4,867 people, Cui and colleagues report.
Those who took it up submitted an estimated 26.08% more code changes a week, though the individual trials are noisy.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-6"&gt;[6]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;Microsoft, Accenture and an unnamed Fortune 100 manufacturer each randomised access to GitHub Copilot, giving an analysis sample of 4,867 developers.
Pooled across the three, adopting the assistant raised weekly pull requests by an estimated 26.08% (SE 10.3) and builds by 38.38% (SE 12.55), while a 13.55% rise in commits was not significant.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-7"&gt;[7]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;The individual trials are noisy: the pull-request effect is significant only at Microsoft, and simply being offered the tool gives an insignificant 4.66% (SE 3.56) across the two trials where it was estimated.
At Microsoft, newer and more junior staff took up Copilot more readily and appear to have gained more.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-7"&gt;[7]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Significance depends on the estimator.&lt;/strong&gt; The pooled pull-request effect is significant under adoption-weighted IV, but not under unweighted IV or intention-to-treat. The authors report all three and give reasons for the weighting, which was not pre-registered.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-8"&gt;[8]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Pull requests stand in for completed tasks.&lt;/strong&gt; A higher count could partly reflect work being divided differently. The authors had no access to the code, and quality proxies beyond build success exist for one firm only.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-9"&gt;[9]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Vendor involvement.&lt;/strong&gt; Two of the six authors work for Microsoft, which owns the product, hosted one trial and collaborated on the others. This is disclosed.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-10"&gt;[10]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;/blockquote&gt;
&lt;h2 id="how-cursor-ai-increases-short-term-velocity-and-long-term"&gt;How Cursor AI Increases Short-Term Velocity and Long-Term Complexity in Open-Source Projects&lt;/h2&gt;
&lt;p&gt;This 2026 study is by Hao He and colleagues.
Researchers compared 806 open-source projects that took up the AI coding tool Cursor with 1,380 similar projects that did not.
Output jumped for two months and then fell back, while by the main estimate the code stayed more complex.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-11"&gt;[11]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p class="verdict quoted"&gt;&lt;b class="rating strong"&gt;Strong evidence&lt;/b&gt;&lt;span class="unseen"&gt;:&lt;/span&gt; &lt;q dir="auto"&gt;Cursor adoption is followed by a large gain in development velocity that fades after two months.&lt;/q&gt;&lt;/p&gt;

&lt;p&gt;A difference-in-differences study follows 806 GitHub projects that committed Cursor configuration files alongside 1,380 matched projects that did not.
Developer output jumps on adoption, with lines added up 281.3% in the first month and 48.4% in the second, after which no significant gain remains.
Under the main estimator, static-analysis warnings rise 30.3% and code complexity 41.6% and both stay high, and panel models link that debt to slower work later.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-12"&gt;[12]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;The velocity pattern holds across three estimators, but one of them finds no quality effect at all.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-12"&gt;[12]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Adoption is inferred from a configuration file.&lt;/strong&gt; A committed rules file says little about who used Cursor or for how long, and projects choose when to add one. In addition, 382 of the 806 adopters show possible use of other assistants.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-13"&gt;[13]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;/blockquote&gt;
&lt;h2 id="analysis"&gt;&lt;span aria-hidden="true"&gt;§ &lt;/span&gt;Analysis&lt;/h2&gt;
&lt;h3 id="why-this-matters"&gt;Why this matters&lt;/h3&gt;
&lt;ul&gt;
&lt;li&gt;&lt;strong&gt;Becker’s study:&lt;/strong&gt; Developers’ own sense of how much AI helps them may be a poor guide to the time that it saves.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-14"&gt;[14]&lt;/a&gt;&lt;/sup&gt;&lt;/li&gt;
&lt;li&gt;&lt;strong&gt;Cui’s study:&lt;/strong&gt; Employers who are weighing a coding assistant get an estimate from ordinary work, and junior staff may gain the most.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-15"&gt;[15]&lt;/a&gt;&lt;/sup&gt;&lt;/li&gt;
&lt;/ul&gt;
&lt;h3 id="background"&gt;Background&lt;/h3&gt;
&lt;p&gt;Earlier experiments found that AI tools speed programmers up, but often on artificial tasks.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-16"&gt;[16]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;h3 id="key-perspectives"&gt;Key perspectives&lt;/h3&gt;
&lt;ul&gt;
&lt;li&gt;&lt;strong&gt;Hao He on Becker, in the audit’s words:&lt;/strong&gt; “Randomised trial in which tools including Cursor failed to speed up experts.”&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-17"&gt;[17]&lt;/a&gt;&lt;/sup&gt;&lt;/li&gt;
&lt;li&gt;&lt;strong&gt;Hao He on Cui, in paraphrase:&lt;/strong&gt; Field evidence of gains from the earlier, completion-style Copilot.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-18"&gt;[18]&lt;/a&gt;&lt;/sup&gt;&lt;/li&gt;
&lt;/ul&gt;
&lt;h3 id="what-to-watch"&gt;What to watch&lt;/h3&gt;
&lt;ul&gt;
&lt;li&gt;&lt;strong&gt;Becker’s study: only 16 developers.&lt;/strong&gt; The 246 issues come from a small, non-random group. Clustering by developer changes little, though a two-stage bootstrap widens the interval.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-19"&gt;[19]&lt;/a&gt;&lt;/sup&gt;&lt;/li&gt;
&lt;li&gt;&lt;strong&gt;Cui’s study: weak and short-lived treatment contrast.&lt;/strong&gt; Only 8.5% of Microsoft’s treated group signed up in the first two weeks, its trial ended early, and the third firm’s groups differed in access for six weeks at most.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-20"&gt;[20]&lt;/a&gt;&lt;/sup&gt;&lt;/li&gt;
&lt;li&gt;&lt;strong&gt;Whether code written with Cursor is inherently more complex than code written by people,&lt;/strong&gt; as Hao He’s study claims on weak evidence. This is inferred from a repository-level residual. The data do not show which lines the tool wrote, and control projects may also use AI.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#note-21"&gt;[21]&lt;/a&gt;&lt;/sup&gt;&lt;/li&gt;
&lt;/ul&gt;
&lt;div class="terms side"&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;issue:&lt;/b&gt; a reported bug or requested change in a software project&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;Cursor:&lt;/b&gt; a code editor with an AI assistant built in&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;pull request:&lt;/b&gt; a set of code changes submitted for review&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;SE:&lt;/b&gt; standard error, a measure of how uncertain an estimate is&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;IV:&lt;/b&gt; instrumental variables, a way to estimate the effect on those who took up an offer&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;intention-to-treat:&lt;/b&gt; comparing groups as they were assigned, whether or not people used the tool&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;static analysis:&lt;/b&gt; automatic checking of code for likely faults&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;difference-in-differences:&lt;/b&gt; comparing how two groups change over the same period&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;repository:&lt;/b&gt; the store of a project&amp;#39;s code&lt;/small&gt;&lt;/p&gt;
&lt;/div&gt;

&lt;hr&gt;

&lt;h2&gt;Sources&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;&lt;bdi&gt;&lt;a href="https://example.org/paper/papers/measuring-the-impact-of-early-2025-ai-on-experienced-open-3e449e/"&gt;Measuring the Impact of Early-2025 AI on Experienced Open-Source Developer Productivity&lt;/a&gt;&lt;/bdi&gt;&lt;br&gt;
&lt;bdi&gt;Joel Becker, Nate Rush, Beth Barnes and David Rein&lt;/bdi&gt; · &lt;bdi&gt;arXiv · 2025&lt;/bdi&gt; · &lt;a href="https://arxiv.org/abs/2507.09089"&gt;arXiv:2507.09089&lt;/a&gt;&lt;br&gt;&lt;b&gt;&lt;bdi&gt;Randomised trial&lt;/bdi&gt;&lt;/b&gt; · Studied: &lt;bdi&gt;long-time open-source contributors&lt;/bdi&gt; · Size: &lt;bdi&gt;16 developers and 246 issues&lt;/bdi&gt; · Compared with: &lt;bdi&gt;issues on which AI tools were forbidden&lt;/bdi&gt; · Measured: &lt;bdi&gt;time to finish an issue&lt;/bdi&gt;&lt;/li&gt;
&lt;li&gt;&lt;bdi&gt;&lt;a href="https://example.org/paper/papers/the-effects-of-generative-ai-on-high-skilled-work-evidence-7f36bf/"&gt;The Effects of Generative AI on High-Skilled Work: Evidence from Three Field Experiments with Software Developers&lt;/a&gt;&lt;/bdi&gt;&lt;br&gt;
&lt;bdi&gt;Kevin Zheyuan Cui, Mert Demirer, Sonia Jaffe, Leon Musolff, Sida Peng and Tobias Salz&lt;/bdi&gt; · &lt;bdi&gt;Working paper (SSRN 4945566) · 2025&lt;/bdi&gt;&lt;br&gt;&lt;b&gt;&lt;bdi&gt;Randomised trial&lt;/bdi&gt;&lt;/b&gt; · Studied: &lt;bdi&gt;software developers at three companies&lt;/bdi&gt; · Size: &lt;bdi&gt;4,867 developers&lt;/bdi&gt; · Compared with: &lt;bdi&gt;developers without access to Copilot&lt;/bdi&gt; · Measured: &lt;bdi&gt;weekly pull requests&lt;/bdi&gt;&lt;/li&gt;
&lt;li&gt;&lt;bdi&gt;&lt;a href="https://example.org/paper/papers/speed-at-the-cost-of-quality-how-cursor-ai-increases-short-5790a4/"&gt;Speed at the Cost of Quality: How Cursor AI Increases Short-Term Velocity and Long-Term Complexity in Open-Source Projects&lt;/a&gt;&lt;/bdi&gt;&lt;br&gt;
&lt;bdi&gt;Hao He, Courtney Miller, Shyam Agarwal, Christian Kästner and Bogdan Vasilescu&lt;/bdi&gt; · &lt;bdi&gt;MSR 2026&lt;/bdi&gt; · &lt;a href="https://arxiv.org/abs/2511.04427"&gt;arXiv:2511.04427&lt;/a&gt; · &lt;a href="https://doi.org/10.1145/3793302.3793349"&gt;DOI 10.1145/3793302.3793349&lt;/a&gt;&lt;br&gt;&lt;b&gt;&lt;bdi&gt;Observational study&lt;/bdi&gt;&lt;/b&gt; · Studied: &lt;bdi&gt;GitHub projects that adopted Cursor&lt;/bdi&gt; · Size: &lt;bdi&gt;806 projects&lt;/bdi&gt; · Compared with: &lt;bdi&gt;1,380 matched projects&lt;/bdi&gt; · Measured: &lt;bdi&gt;lines added, warnings and code complexity&lt;/bdi&gt;&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;small&gt;The built-in writer, a program with no language model, put this story together from audits of its papers.
No person has signed it as reviewed.
Audited by a language model, with no second reading on record.
Ratings and catches are the audit’s, and can be wrong: the paper is the authority.
&lt;a href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/#evidence"&gt;See the evidence&lt;/a&gt; · &lt;a href="https://example.org/paper/topics/ai-coding-assistants/"&gt;More on AI coding assistants&lt;/a&gt; · &lt;a href="https://example.org/paper/editorial-process/"&gt;Editorial process&lt;/a&gt;&lt;/small&gt;&lt;/p&gt;</content>
    <link href="https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/"/>
    <summary type="html">Sixteen experienced open-source developers worked through 246 real tasks, with AI tools allowed or forbidden at random. Tasks took an estimated 19% longer with AI, yet afterwards the developers believed that it had saved them 20%. A 2025 study by Kevin Zheyuan Cui and colleagues finds, on moderate evidence, that using GitHub Copilot increases the number of tasks developers complete by about 26%. (Evidence for the papers’ own claims: 2 strong, 1 moderate)</summary>
    <category term="Software"/>
    <published>2026-06-29T06:00:00+00:00</published>
  </entry>
  <entry>
    <id>urn:uuid:73e6ab0c-e523-59b8-b6a5-ad314eef3eca</id>
    <title>“LLMs can’t jump”</title>
    <updated>2026-06-29T05:59:59+00:00</updated>
    <content type="html">


&lt;p class="study"&gt;&lt;b&gt;&lt;bdi&gt;Position paper&lt;/bdi&gt;&lt;/b&gt; · Studied: &lt;bdi&gt;Einstein&amp;#39;s route to general relativity&lt;/bdi&gt; · Size: &lt;bdi&gt;one historical case&lt;/bdi&gt;&lt;/p&gt;

&lt;p dir="ltr"&gt;&lt;em&gt;A 2026 paper by Tom Zahavy claims, on weak evidence, that current LLMs cannot make the abductive leap needed to originate a theory like general relativity.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump/#note-1"&gt;[1]&lt;/a&gt;&lt;/sup&gt;&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;One view holds that scientific discovery comes from finding the shortest description of the data.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump/#note-2"&gt;[2]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;This position paper uses Einstein’s route to general relativity to ask whether a language model could invent a scientific theory.
It argues that the theory could not have come from fitting data, since Newtonian gravity had just one known anomaly and the equality of inertial and gravitational mass was confirmed to one part in a billion, nor from deduction, which needs its axioms supplied.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump/#note-3"&gt;[3]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;The missing step is said to be abduction grounded in imagined physical experience, which the author holds that LLMs lack and that interactive world models might provide.
No experiments are reported; the case is historical and philosophical.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump/#note-3"&gt;[3]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;The paper claims, on weak evidence, that interactive, physically consistent world models could enable machines to invent new axioms. This is offered as a research direction, with Genie’s action-controllable environments as a starting point.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump/#note-4"&gt;[4]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;A general limit drawn from one case.&lt;/strong&gt; The argument rests on a single, famously unusual discovery. Kepler and Marx get only a passing mention.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump/#note-5"&gt;[5]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;No way to test the thesis is proposed.&lt;/strong&gt; The paper does not say what result would count as a jump, so a counter-example would be hard to recognise.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump/#note-6"&gt;[6]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;/blockquote&gt;
&lt;div class="terms side"&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;LLM:&lt;/b&gt; large language model, the kind of AI behind chatbots&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;axiom:&lt;/b&gt; a starting assumption from which a theory is derived&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;abduction:&lt;/b&gt; the leap from a puzzle to a new explanation of it&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;world model:&lt;/b&gt; an AI system that simulates how surroundings respond to actions&lt;/small&gt;&lt;/p&gt;
&lt;/div&gt;

&lt;hr&gt;

&lt;h2&gt;Sources&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;&lt;bdi&gt;&lt;a href="https://example.org/paper/papers/llms-cant-jump-bfbd6c/"&gt;LLMs can&amp;#39;t jump&lt;/a&gt;&lt;/bdi&gt;&lt;br&gt;
&lt;bdi&gt;Tom Zahavy&lt;/bdi&gt; · &lt;bdi&gt;Position paper (author&amp;#39;s website) · 2026&lt;/bdi&gt;&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;small&gt;The built-in writer, a program with no language model, put this story together from an audit of its paper.
No person has signed it as reviewed.
Audited by a language model, with no second reading on record.
Ratings and catches are the audit’s, and can be wrong: the paper is the authority.
&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump/#evidence"&gt;See the evidence&lt;/a&gt; · &lt;a href="https://example.org/paper/topics/ai-in-scientific-discovery/"&gt;More on AI in scientific discovery&lt;/a&gt; · &lt;a href="https://example.org/paper/editorial-process/"&gt;Editorial process&lt;/a&gt;&lt;/small&gt;&lt;/p&gt;</content>
    <link href="https://example.org/paper/editions/2026-06-29/llms-cant-jump/"/>
    <summary type="html">A 2026 paper by Tom Zahavy claims, on weak evidence, that current LLMs cannot make the abductive leap needed to originate a theory like general relativity. (Evidence for the paper’s own claim: weak)</summary>
    <category term="Science and health"/>
    <published>2026-06-29T05:59:59+00:00</published>
  </entry>
  <entry>
    <id>urn:uuid:3bdcacd6-b072-5c35-b17d-c27278e1e55c</id>
    <title>Multi-agent debate improves reasoning accuracy over a single model instance, study finds</title>
    <updated>2026-06-29T05:59:58+00:00</updated>
    <content type="html">


&lt;p class="study"&gt;&lt;b&gt;&lt;bdi&gt;Benchmark test&lt;/bdi&gt;&lt;/b&gt; · Studied: &lt;bdi&gt;copies of gpt-3.5-turbo&lt;/bdi&gt; · Size: &lt;bdi&gt;six tasks, most with 100 items&lt;/bdi&gt; · Compared with: &lt;bdi&gt;a single copy, self-reflection and majority voting&lt;/bdi&gt; · Measured: &lt;bdi&gt;accuracy&lt;/bdi&gt;&lt;/p&gt;

&lt;p dir="ltr"&gt;&lt;em&gt;Three copies of a chatbot that read each other’s answers and revised their own beat a single copy on all six tasks tried, Yilun Du and colleagues report in a 2023 study.
On arithmetic, accuracy rose from 67.0% to 81.8%.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#note-1"&gt;[1]&lt;/a&gt;&lt;/sup&gt;&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;Earlier ways to improve a model’s answers include having it criticise itself, and taking a vote among several of its answers.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#note-2"&gt;[2]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p class="verdict quoted"&gt;&lt;b class="rating moderate"&gt;Moderate evidence&lt;/b&gt;&lt;span class="unseen"&gt;:&lt;/span&gt; &lt;q dir="auto"&gt;Multi-agent debate improves reasoning accuracy over a single model instance.&lt;/q&gt;&lt;/p&gt;

&lt;p&gt;Why it matters: If the gain holds, a model could be made more accurate by running several copies of it, at the price of more calls.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#note-3"&gt;[3]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;Three copies of gpt-3.5-turbo that read each other’s answers and revise over two rounds outscored a single copy on all six reasoning and factuality tasks tried.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#note-4"&gt;[4]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;Multi-agent debate lifted arithmetic accuracy from 67.0% to 81.8%, GSM8K from 77.0% to 85.0%, MMLU from 63.9% to 71.1% and biography accuracy from 66.0% to 73.8%.
It also finished ahead of self-reflection throughout and of majority voting on the three reasoning tasks, though most test sets hold only 100 items and the baselines use fewer model calls.
Adding agents or rounds helped further on arithmetic, with returns flattening after four rounds.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#note-4"&gt;[4]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;The study claims, on weak evidence, that debate does better than majority voting over independent answers. The margin is clear on arithmetic (81.8 against 69.0) and chess, but on GSM8K it is 85.0 ± 3.5 against 81.0 ± 3.9. Voting is not given an equal budget and is missing from Table 2.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#note-5"&gt;[5]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Baselines not matched on compute.&lt;/strong&gt; Three agents over two rounds make several times as many calls as a single agent and more than a one-round vote. Some of the gain may simply come from extra sampling.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#note-6"&gt;[6]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Small test sets and no significance tests.&lt;/strong&gt; With 100 questions each, the GSM8K and MMLU improvements are seven or eight questions, and the undefined ± ranges overlap those of the strongest baseline.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#note-7"&gt;[7]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Evidence from a single model.&lt;/strong&gt; All headline numbers use gpt-3.5-turbo-0301, so the paper cannot say whether stronger or differently tuned models gain as much.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#note-8"&gt;[8]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;/blockquote&gt;
&lt;div class="terms side"&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;multi-agent debate:&lt;/b&gt; having several copies of a model read each other&amp;#39;s answers and revise their own&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;GSM8K:&lt;/b&gt; a test made of school maths problems&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;MMLU:&lt;/b&gt; a multiple-choice test of factual knowledge&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;majority voting:&lt;/b&gt; asking a model several times and taking its commonest answer&lt;/small&gt;&lt;/p&gt;
&lt;/div&gt;

&lt;hr&gt;

&lt;h2&gt;Sources&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;&lt;bdi&gt;&lt;a href="https://example.org/paper/papers/improving-factuality-and-reasoning-in-language-models-9ce4c3/"&gt;Improving Factuality and Reasoning in Language Models through Multiagent Debate&lt;/a&gt;&lt;/bdi&gt;&lt;br&gt;
&lt;bdi&gt;Yilun Du, Shuang Li, Antonio Torralba, Joshua B. Tenenbaum and Igor Mordatch&lt;/bdi&gt; · &lt;bdi&gt;arXiv · 2023&lt;/bdi&gt; · &lt;a href="https://arxiv.org/abs/2305.14325"&gt;arXiv:2305.14325&lt;/a&gt;&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;small&gt;The built-in writer, a program with no language model, put this story together from an audit of its paper.
No person has signed it as reviewed.
Audited by a language model, with no second reading on record.
Ratings and catches are the audit’s, and can be wrong: the paper is the authority.
&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#evidence"&gt;See the evidence&lt;/a&gt; · &lt;a href="https://example.org/paper/topics/multi-agent-debate/"&gt;More on Multi-agent debate&lt;/a&gt; · &lt;a href="https://example.org/paper/editorial-process/"&gt;Editorial process&lt;/a&gt;&lt;/small&gt;&lt;/p&gt;</content>
    <link href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/"/>
    <summary type="html">Three copies of a chatbot that read each other’s answers and revised their own beat a single copy on all six tasks tried, Yilun Du and colleagues report in a 2023 study. On arithmetic, accuracy rose from 67.0% to 81.8%. (Evidence for the paper’s own claim: moderate)</summary>
    <category term="Agents"/>
    <published>2026-06-29T05:59:58+00:00</published>
  </entry>
</feed>
