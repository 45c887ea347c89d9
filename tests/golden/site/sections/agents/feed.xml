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
      <title>Two studies of multi-agent debate disagree</title>
      <link>https://example.org/paper/editions/2026-06-30/two-studies-of-multi-agent-debate-disagree/</link>
      <description>In a 2024 study, Andries Smit and colleagues had copies of a chatbot debate their answers, in three formats and on seven sets of questions. As originally designed, debate did not reliably beat other methods, such as asking several times and taking a vote. Smit’s study disputes a 2023 study by Yilun Du and colleagues, which claimed, on weak evidence, that debate does better than majority voting over independent answers. (Evidence for the paper’s own claim: moderate)</description>
      <content:encoded>



&lt;p dir="ltr"&gt;&lt;em&gt;In a 2024 study, Andries Smit and colleagues had copies of a chatbot debate their answers, in three formats and on seven sets of questions.
As originally designed, debate did not reliably beat other methods, such as asking several times and taking a vote.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/two-studies-of-multi-agent-debate-disagree/#note-1"&gt;[1]&lt;/a&gt;&lt;/sup&gt;
Smit’s study disputes a 2023 study by Yilun Du and colleagues, which claimed, on weak evidence, that debate does better than majority voting over independent answers.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/two-studies-of-multi-agent-debate-disagree/#note-2"&gt;[2]&lt;/a&gt;&lt;/sup&gt;&lt;/em&gt;&lt;/p&gt;
&lt;p class="verdict quoted"&gt;&lt;b class="rating moderate"&gt;Moderate evidence&lt;/b&gt;&lt;span class="unseen"&gt; for the claim of Smit 2024:&lt;/span&gt; &lt;q dir="auto"&gt;Multi-agent debate, as originally implemented, does not reliably outperform self-consistency or other ensembling methods.&lt;/q&gt;&lt;/p&gt;

&lt;div class="terms side"&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;multi-agent debate:&lt;/b&gt; having several copies of a model read each other&amp;#39;s answers and revise their own&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;majority voting:&lt;/b&gt; asking a model several times and taking its commonest answer&lt;/small&gt;&lt;/p&gt;
&lt;/div&gt;
&lt;p&gt;With agreement tuned, by telling debaters to agree 90% of the time, a format called Multi-Persona came first on the medical test MedQA.
Smit’s study also claims, on weak evidence, that, with tuned agreement, Multi-Persona overtakes every non-debate method.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/two-studies-of-multi-agent-debate-disagree/#note-3"&gt;[3]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Small gaps with no uncertainty estimates.&lt;/strong&gt; CIAR has 50 questions, so one answer moves a score by two points. Many differences in Table 2 are that size or smaller.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/two-studies-of-multi-agent-debate-disagree/#note-4"&gt;[4]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Tuned and tested on overlapping questions.&lt;/strong&gt; The 90% agreement setting was selected on 376 questions described as part of MedQA, and the best-in-class result is then claimed on full MedQA.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/two-studies-of-multi-agent-debate-disagree/#note-5"&gt;[5]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;/blockquote&gt;
&lt;p&gt;&lt;strong&gt;Why it matters:&lt;/strong&gt; Debate can cost more than twice as much as other methods without giving better answers.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/two-studies-of-multi-agent-debate-disagree/#note-6"&gt;[6]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;h2 id="the-story-so-far"&gt;The story so far&lt;/h2&gt;
&lt;p&gt;Du’s study also found that multi-agent debate improves reasoning accuracy over a single model instance. &lt;small class="beside"&gt;(&lt;b class="rating moderate"&gt;Moderate evidence&lt;/b&gt;)&lt;/small&gt;&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/two-studies-of-multi-agent-debate-disagree/#note-7"&gt;[7]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Baselines not matched on compute.&lt;/strong&gt; Three agents over two rounds make several times as many calls as a single agent and more than a one-round vote. Some of the gain may simply come from extra sampling.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/two-studies-of-multi-agent-debate-disagree/#note-8"&gt;[8]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;/blockquote&gt;

&lt;hr&gt;
&lt;p class="follows"&gt;&lt;b&gt;This follows &lt;bdi&gt;Du 2023&lt;/bdi&gt;, in our story of 29 June 2026:&lt;/b&gt; &lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/"&gt;&lt;bdi&gt;Multi-agent debate improves reasoning accuracy over a single model instance&lt;/bdi&gt;&lt;/a&gt;&lt;/p&gt;

&lt;h2&gt;Sources&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;&lt;bdi&gt;&lt;a href="https://example.org/paper/papers/should-we-be-going-mad-a-look-at-multi-agent-debate-95c099/"&gt;Should we be going MAD? A Look at Multi-Agent Debate Strategies for LLMs&lt;/a&gt;&lt;/bdi&gt;&lt;br&gt;
&lt;bdi&gt;Andries Smit, Nathan Grinsztajn, Paul Duckworth, Thomas D. Barrett and Arnu Pretorius&lt;/bdi&gt; · &lt;bdi&gt;ICML 2024&lt;/bdi&gt; · &lt;a href="https://arxiv.org/abs/2311.17371"&gt;arXiv:2311.17371&lt;/a&gt;&lt;br&gt;&lt;b&gt;&lt;bdi&gt;Benchmark test&lt;/bdi&gt;&lt;/b&gt; · Studied: &lt;bdi&gt;debate protocols run with GPT-3.5&lt;/bdi&gt; · Size: &lt;bdi&gt;three protocols and seven datasets&lt;/bdi&gt; · Compared with: &lt;bdi&gt;methods without debate&lt;/bdi&gt;&lt;/li&gt;
&lt;li&gt;Earlier: &lt;bdi&gt;&lt;a href="https://example.org/paper/papers/improving-factuality-and-reasoning-in-language-models-9ce4c3/"&gt;Improving Factuality and Reasoning in Language Models through Multiagent Debate&lt;/a&gt;&lt;/bdi&gt;&lt;br&gt;
&lt;bdi&gt;Yilun Du, Shuang Li, Antonio Torralba, Joshua B. Tenenbaum and Igor Mordatch&lt;/bdi&gt; · &lt;bdi&gt;arXiv · 2023&lt;/bdi&gt; · &lt;a href="https://arxiv.org/abs/2305.14325"&gt;arXiv:2305.14325&lt;/a&gt;&lt;br&gt;&lt;b&gt;&lt;bdi&gt;Benchmark test&lt;/bdi&gt;&lt;/b&gt; · Studied: &lt;bdi&gt;copies of gpt-3.5-turbo&lt;/bdi&gt; · Size: &lt;bdi&gt;six tasks, most with 100 items&lt;/bdi&gt; · Compared with: &lt;bdi&gt;a single copy, self-reflection and majority voting&lt;/bdi&gt;&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;small&gt;The built-in writer, a program with no language model, put this story together from audits of its papers.
No person has signed it as reviewed.
The papers were audited by a language model, with no check of the audit on record.
An audit’s ratings, of how well a paper’s own evidence backs a claim, and its catches can be wrong: the paper is the authority.
&lt;a href="https://example.org/paper/editions/2026-06-30/two-studies-of-multi-agent-debate-disagree/#evidence"&gt;See the evidence&lt;/a&gt; · &lt;a href="https://example.org/paper/topics/multi-agent-debate/"&gt;More on Multi-agent debate&lt;/a&gt; · &lt;a href="https://example.org/paper/editorial-process/"&gt;Editorial process&lt;/a&gt;&lt;/small&gt;&lt;/p&gt;</content:encoded>
      <guid isPermaLink="false">urn:uuid:1706d9ca-8ce1-5121-b230-6848563f16c4</guid>
      <category>Agents</category>
      <pubDate>Tue, 30 Jun 2026 06:00:00 +0000</pubDate>
      <dc:creator>Broadsheet</dc:creator>
    </item>
  </channel>
</rss>
