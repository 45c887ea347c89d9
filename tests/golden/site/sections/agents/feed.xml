<?xml version='1.0' encoding='UTF-8'?>
<rss xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:atom="http://www.w3.org/2005/Atom" xmlns:content="http://purl.org/rss/1.0/modules/content/" version="2.0">
  <channel>
    <title>Broadsheet: Agents</title>
    <link>https://example.org/paper/sections/agents/</link>
    <description>Stories on Agents from Broadsheet</description>
    <atom:link href="https://example.org/paper/sections/agents/feed.xml" rel="self" type="application/rss+xml"/>
    <docs>http://www.rssboard.org/rss-specification</docs>
    <generator>Broadsheet</generator>
    <language>en</language>
    <lastBuildDate>Tue, 30 Jun 2026 06:00:00 +0000</lastBuildDate>
    <item>
      <title>Multi-agent debate, as originally implemented, does not reliably outperform self-consistency or other ensembling methods, one of two rival studies finds</title>
      <link>https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/</link>
      <description>Three ways of making copies of a chatbot debate were tried on seven sets of questions, and did not reliably beat methods without debate. On one medical test the best debate scored 0.64, against 0.65 for a prompting method with no debate. A 2023 study by Yilun Du and colleagues, covered here before, found, on moderate evidence, that multi-agent debate improves reasoning accuracy over a single model instance. (Evidence for the paper’s own claim: moderate)</description>
      <content:encoded>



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
&lt;a href="https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/#evidence"&gt;See the evidence&lt;/a&gt; · &lt;a href="https://example.org/paper/topics/multi-agent-debate/"&gt;More on Multi-agent debate&lt;/a&gt; · &lt;a href="https://example.org/paper/editorial-process/"&gt;Editorial process&lt;/a&gt;&lt;/small&gt;&lt;/p&gt;</content:encoded>
      <guid isPermaLink="false">urn:uuid:1706d9ca-8ce1-5121-b230-6848563f16c4</guid>
      <category>Agents</category>
      <pubDate>Tue, 30 Jun 2026 06:00:00 +0000</pubDate>
      <dc:creator>Broadsheet</dc:creator>
    </item>
    <item>
      <title>Multi-agent debate improves reasoning accuracy over a single model instance, study finds</title>
      <link>https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/</link>
      <description>Three copies of a chatbot that read each other’s answers and revised their own beat a single copy on all six tasks tried, Yilun Du and colleagues report in a 2023 study. On arithmetic, accuracy rose from 67.0% to 81.8%. (Evidence for the paper’s own claim: moderate)</description>
      <content:encoded>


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
&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#evidence"&gt;See the evidence&lt;/a&gt; · &lt;a href="https://example.org/paper/topics/multi-agent-debate/"&gt;More on Multi-agent debate&lt;/a&gt; · &lt;a href="https://example.org/paper/editorial-process/"&gt;Editorial process&lt;/a&gt;&lt;/small&gt;&lt;/p&gt;</content:encoded>
      <guid isPermaLink="false">urn:uuid:3bdcacd6-b072-5c35-b17d-c27278e1e55c</guid>
      <category>Agents</category>
      <pubDate>Mon, 29 Jun 2026 05:59:58 +0000</pubDate>
      <dc:creator>Broadsheet</dc:creator>
    </item>
  </channel>
</rss>
