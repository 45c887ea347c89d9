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
      <description>How readily agents agree strongly affects debate accuracy, study finds</description>
      <content:encoded>&lt;h2&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/how-readily-agents-agree-strongly-affects-debate-accuracy/"&gt;How readily agents agree strongly affects debate accuracy, study finds&lt;/a&gt;&lt;/h2&gt;
&lt;p&gt;Benchmarked with GPT-3.5 on seven question-answering datasets, three multi-agent debate protocols did not reliably beat non-debate methods such as self-consistency, Medprompt or a well-prompted single agent, in a study by Andries Smit and colleagues. On MedQA the best debate setup scored 0.64 against 0.65 for Medprompt, and on GPQA a single agent led with 0.33.&lt;/p&gt;
&lt;p&gt;&lt;small&gt;Agents · Smit 2024: 29 of 54 checks met&lt;/small&gt;&lt;/p&gt;
&lt;p&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/"&gt;Read the edition&lt;/a&gt;&lt;/p&gt;
&lt;p&gt;&lt;small&gt;The audits behind these stories are a language model’s reading of each paper, and can be wrong.&lt;/small&gt;&lt;/p&gt;</content:encoded>
      <guid isPermaLink="false">urn:uuid:eeff5d97-22ce-5776-9501-8f0d7c66cce2</guid>
      <pubDate>Tue, 30 Jun 2026 06:00:00 +0000</pubDate>
      <dc:creator>Broadsheet</dc:creator>
    </item>
    <item>
      <title>Morning Edition, Monday 29 June 2026</title>
      <link>https://example.org/paper/editions/2026-06-29/</link>
      <description>Adopting Cursor leaves code lastingly more complex, study finds · “LLMs can’t jump”, by Tom Zahavy · Multi-agent debate improves reasoning accuracy over a single model instance, study of factuality reports</description>
      <content:encoded>&lt;h2&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/"&gt;Adopting Cursor leaves code lastingly more complex, study finds&lt;/a&gt;&lt;/h2&gt;
&lt;p&gt;Automated audits of three papers on AI coding assistants find strong evidence for the leading claim in two of them.&lt;/p&gt;
&lt;p&gt;&lt;small&gt;Software · He 2026: 27 of 35 checks met · Becker 2025: 30 of 43 checks met · Cui 2025: 27 of 42 checks met&lt;/small&gt;&lt;/p&gt;
&lt;h2&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump-by-tom-zahavy/"&gt;“LLMs can’t jump”, by Tom Zahavy&lt;/a&gt;&lt;/h2&gt;
&lt;p&gt;A position paper by Tom Zahavy uses Einstein’s route to general relativity to ask whether a language model could invent a scientific theory. It argues that the theory could not have come from fitting data, since Newtonian gravity had just one known anomaly and the equality of inertial and gravitational mass was confirmed to one part in a billion, nor from deduction, which needs its axioms supplied.&lt;/p&gt;
&lt;p&gt;&lt;small&gt;Models · Zahavy 2026: 4 of 12 checks met&lt;/small&gt;&lt;/p&gt;
&lt;h2&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/"&gt;Multi-agent debate improves reasoning accuracy over a single model instance, study of factuality reports&lt;/a&gt;&lt;/h2&gt;
&lt;p&gt;Three copies of gpt-3.5-turbo that read each other’s answers and revise over two rounds outscored a single copy on all six reasoning and factuality tasks tried, in a study by Yilun Du and colleagues. Multi-agent debate lifted arithmetic accuracy from 67.0% to 81.8%, GSM8K from 77.0% to 85.0%, MMLU from 63.9% to 71.1% and biography accuracy from 66.0% to 73.8%. It also finished ahead of self-reflection throughout and of majority voting on the three reasoning tasks, though most test sets hold only 100 items and the baselines use fewer model calls.&lt;/p&gt;
&lt;p&gt;&lt;small&gt;Safety · Du 2023: 23 of 55 checks met&lt;/small&gt;&lt;/p&gt;
&lt;p&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/"&gt;Read the edition&lt;/a&gt;&lt;/p&gt;
&lt;p&gt;&lt;small&gt;The audits behind these stories are a language model’s reading of each paper, and can be wrong.&lt;/small&gt;&lt;/p&gt;</content:encoded>
      <guid isPermaLink="false">urn:uuid:ca6e6dbd-d8b0-52d6-9235-7a6538d124f5</guid>
      <pubDate>Mon, 29 Jun 2026 06:00:00 +0000</pubDate>
      <dc:creator>Broadsheet</dc:creator>
    </item>
  </channel>
</rss>
