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
      <title>How readily agents agree strongly affects debate accuracy, study finds</title>
      <link>https://example.org/paper/editions/2026-06-30/how-readily-agents-agree-strongly-affects-debate-accuracy/</link>
      <description>Benchmarked with GPT-3.5 on seven question-answering datasets, three multi-agent debate protocols did not reliably beat non-debate methods such as self-consistency, Medprompt or a well-prompted single agent, in a study by Andries Smit and colleagues. On MedQA the best debate setup scored 0.64 against 0.65 for Medprompt, and on GPQA a single agent led with 0.33.</description>
      <content:encoded>&lt;p&gt;&lt;em&gt;Benchmarked with GPT-3.5 on seven question-answering datasets, three multi-agent debate protocols did not reliably beat non-debate methods such as self-consistency, Medprompt or a well-prompted single agent, in a study by Andries Smit and colleagues.
On MedQA the best debate setup scored 0.64 against 0.65 for Medprompt, and on GPQA a single agent led with 0.33.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/how-readily-agents-agree-strongly-affects-debate-accuracy/#note-1"&gt;[1]&lt;/a&gt;&lt;/sup&gt;&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;Debate proved sensitive to its settings: telling agents how often to agree improved Multi-Persona by roughly 15% on a 376-question USMLE subset and moved it from last place to first on MedQA.
The tuned setting reportedly carried over to GPT-4 but not to Mixtral 8x7B.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/how-readily-agents-agree-strongly-affects-debate-accuracy/#note-1"&gt;[1]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;The audit finds moderate evidence that how readily agents agree strongly affects debate accuracy.
It also finds moderate evidence that multi-agent debate, as originally implemented, does not reliably outperform self-consistency or other ensembling methods.
Under the heading “Little headroom on the hard tasks”, it says that GPT-3.5 scores between 0.23 and 0.33 on GPQA in Table 3, close to guessing, so that dataset says little about whether debate helps a capable model.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-30/how-readily-agents-agree-strongly-affects-debate-accuracy/#note-2"&gt;[2]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;

&lt;h2&gt;Sources&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;&lt;a href="https://example.org/paper/papers/should-we-be-going-mad-a-look-at-multi-agent-debate-95c099/"&gt;Should we be going MAD? A Look at Multi-Agent Debate Strategies for LLMs&lt;/a&gt;&lt;br&gt;
Andries Smit, Nathan Grinsztajn, Paul Duckworth, Thomas D. Barrett and Arnu Pretorius · ICML 2024 · &lt;a href="https://arxiv.org/abs/2311.17371"&gt;arXiv:2311.17371&lt;/a&gt; · 29 of 54 applicable checks met&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;small&gt;The built-in writer, a program with no language model, put this story together from an audit of its paper.
No person has signed it as reviewed.
An audit is a language model’s reading of a paper and can be wrong: the paper is the authority.&lt;a href="https://example.org/paper/editions/2026-06-30/how-readily-agents-agree-strongly-affects-debate-accuracy/#evidence"&gt;See the evidence&lt;/a&gt; · &lt;a href="https://example.org/paper/editorial-process/"&gt;Editorial process&lt;/a&gt;&lt;/small&gt;&lt;/p&gt;</content:encoded>
      <guid isPermaLink="false">urn:uuid:1706d9ca-8ce1-5121-b230-6848563f16c4</guid>
      <category>Agents</category>
      <pubDate>Tue, 30 Jun 2026 06:00:00 +0000</pubDate>
      <dc:creator>Broadsheet</dc:creator>
    </item>
  </channel>
</rss>
