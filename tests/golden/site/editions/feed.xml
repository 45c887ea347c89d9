<?xml version='1.0' encoding='UTF-8'?>
<rss xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:atom="http://www.w3.org/2005/Atom" xmlns:content="http://purl.org/rss/1.0/modules/content/" version="2.0">
  <channel>
    <title>Broadsheet: Morning Edition</title>
    <link>https://example.org/paper/editions/</link>
    <description>Each edition of Broadsheet as one item</description>
    <atom:link href="https://example.org/paper/editions/feed.xml" rel="self" type="application/rss+xml"/>
    <docs>http://www.rssboard.org/rss-specification</docs>
    <generator>Broadsheet</generator>
    <language>en</language>
    <lastBuildDate>Tue, 30 Jun 2026 06:00:00 +0000</lastBuildDate>
    <item>
      <title>Morning Edition, Tuesday 30 June 2026</title>
      <link>https://example.org/paper/editions/2026-06-30/</link>
      <description>Two studies of multi-agent debate disagree</description>
      <content:encoded>&lt;h2 dir="ltr"&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/two-studies-of-multi-agent-debate-disagree/"&gt;Two studies of multi-agent debate disagree&lt;/a&gt;&lt;/h2&gt;
&lt;p class="verdict"&gt;&lt;span class="rating"&gt;Evidence for the paper’s own claim: moderate&lt;/span&gt;&lt;/p&gt;

&lt;p dir="ltr"&gt;In a 2024 study, Andries Smit and colleagues had copies of a chatbot debate their answers, in three formats and on seven sets of questions. As originally designed, debate did not reliably beat other methods, such as asking several times and taking a vote. Smit’s study disputes a 2023 study by Yilun Du and colleagues, which claimed, on weak evidence, that debate does better than majority voting over independent answers.&lt;/p&gt;
&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt; &lt;span&gt;in &lt;bdi&gt;Smit 2024&lt;/bdi&gt;&lt;/span&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;strong&gt;Small gaps with no uncertainty estimates.&lt;/strong&gt; CIAR has 50 questions, so one answer moves a score by two points. Many differences in Table 2 are that size or smaller.&lt;/p&gt;
&lt;/blockquote&gt;
&lt;p&gt;&lt;small&gt;Agents · &lt;bdi&gt;Smit 2024 (Benchmark test · three protocols and seven datasets)&lt;/bdi&gt; · Follows Du 2023&lt;/small&gt;&lt;/p&gt;
&lt;p&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/"&gt;Read the edition&lt;/a&gt;&lt;/p&gt;
&lt;p&gt;&lt;small&gt;Ratings and catches come from an audit, which is a language model’s reading of a paper and can be wrong.&lt;/small&gt;&lt;/p&gt;
</content:encoded>
      <guid isPermaLink="false">urn:uuid:eeff5d97-22ce-5776-9501-8f0d7c66cce2</guid>
      <pubDate>Tue, 30 Jun 2026 06:00:00 +0000</pubDate>
      <dc:creator>Broadsheet</dc:creator>
    </item>
    <item>
      <title>Morning Edition, Monday 29 June 2026</title>
      <link>https://example.org/paper/editions/2026-06-29/</link>
      <description>Developers’ own sense of how much AI helps them may be a poor guide to the time that it saves · “LLMs can’t jump” · Multi-agent debate improves reasoning accuracy over a single model instance</description>
      <content:encoded>&lt;h2 dir="ltr"&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-own-sense-of-how-much-ai-helps-them-may-be-a-poor/"&gt;Developers’ own sense of how much AI helps them may be a poor guide to the time that it saves&lt;/a&gt;&lt;/h2&gt;
&lt;p class="verdict"&gt;&lt;span class="rating"&gt;Evidence for the papers’ own claims: 2 strong, 1 moderate&lt;/span&gt;&lt;/p&gt;

&lt;p dir="ltr"&gt;Earlier experiments found that AI tools speed programmers up, but often on artificial tasks. In a 2025 trial by Joel Becker and colleagues, sixteen experienced open-source developers worked through 246 real tasks, with AI tools allowed or forbidden at random. Tasks took an estimated 19% longer with AI, yet afterwards the developers believed that it had saved them 20%.&lt;/p&gt;
&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt; &lt;span&gt;in &lt;bdi&gt;Becker 2025&lt;/bdi&gt;&lt;/span&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;strong&gt;Only 16 developers.&lt;/strong&gt; The 246 issues come from a small, non-random group. Clustering by developer changes little, though a two-stage bootstrap widens the interval (Appendix D.2).&lt;/p&gt;
&lt;/blockquote&gt;
&lt;p&gt;&lt;small&gt;Software · &lt;bdi&gt;Becker 2025 (Randomised trial · 16 developers and 246 issues)&lt;/bdi&gt; · &lt;bdi&gt;Cui 2025 (Randomised trial · 4,867 developers)&lt;/bdi&gt; · &lt;bdi&gt;He 2026 (Observational study · 806 projects)&lt;/bdi&gt;&lt;/small&gt;&lt;/p&gt;
&lt;h2 dir="ltr"&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump/"&gt;“LLMs can’t jump”&lt;/a&gt;&lt;/h2&gt;
&lt;p class="verdict"&gt;&lt;span class="rating"&gt;Evidence for the paper’s own claim: weak&lt;/span&gt;&lt;/p&gt;

&lt;p dir="ltr"&gt;A 2026 paper by Tom Zahavy claims, on weak evidence, that current LLMs cannot make the abductive leap needed to originate a theory like general relativity.&lt;/p&gt;
&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;strong&gt;A general limit drawn from one case.&lt;/strong&gt; The argument rests on a single, famously unusual discovery. Kepler and Marx get only a passing mention.&lt;/p&gt;
&lt;/blockquote&gt;
&lt;p&gt;&lt;small&gt;Reasoning · &lt;bdi&gt;Zahavy 2026 (Position paper · one historical case)&lt;/bdi&gt;&lt;/small&gt;&lt;/p&gt;
&lt;h2 dir="ltr"&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/"&gt;Multi-agent debate improves reasoning accuracy over a single model instance&lt;/a&gt;&lt;/h2&gt;
&lt;p class="verdict"&gt;&lt;b class="rating moderate"&gt;Moderate evidence&lt;/b&gt;&lt;/p&gt;
&lt;p dir="ltr"&gt;In a 2023 study, Yilun Du and colleagues had three copies of a chatbot read each other’s answers and revise their own. The trio beat a single copy on all six tasks tried. On arithmetic it scored 81.8%, against 67.0% for one copy and 69.0% for a simple vote. The study also claims, on weak evidence, that debate does better than majority voting over independent answers.&lt;/p&gt;
&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;strong&gt;Baselines not matched on compute.&lt;/strong&gt; Three agents over two rounds make several times as many calls as a single agent and more than a one-round vote. Some of the gain may simply come from extra sampling.&lt;/p&gt;
&lt;/blockquote&gt;
&lt;p&gt;&lt;small&gt;Evaluation · &lt;bdi&gt;Du 2023 (Benchmark test · six tasks, most with 100 items)&lt;/bdi&gt;&lt;/small&gt;&lt;/p&gt;
&lt;p&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/"&gt;Read the edition&lt;/a&gt;&lt;/p&gt;
&lt;p&gt;&lt;small&gt;Ratings and catches come from an audit, which is a language model’s reading of a paper and can be wrong.&lt;/small&gt;&lt;/p&gt;
</content:encoded>
      <guid isPermaLink="false">urn:uuid:ca6e6dbd-d8b0-52d6-9235-7a6538d124f5</guid>
      <pubDate>Mon, 29 Jun 2026 06:00:00 +0000</pubDate>
      <dc:creator>Broadsheet</dc:creator>
    </item>
  </channel>
</rss>
