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
    <title>How readily agents agree strongly affects debate accuracy, study finds</title>
    <updated>2026-06-30T06:00:00+00:00</updated>
    <content type="html">&lt;p&gt;&lt;em&gt;Benchmarked with GPT-3.5 on seven question-answering datasets, three multi-agent debate protocols did not reliably beat non-debate methods such as self-consistency, Medprompt or a well-prompted single agent, in a study by Andries Smit and colleagues.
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
An audit is a language model’s reading of a paper and can be wrong: the paper is the authority.&lt;a href="https://example.org/paper/editions/2026-06-30/how-readily-agents-agree-strongly-affects-debate-accuracy/#evidence"&gt;See the evidence&lt;/a&gt; · &lt;a href="https://example.org/paper/editorial-process/"&gt;Editorial process&lt;/a&gt;&lt;/small&gt;&lt;/p&gt;</content>
    <link href="https://example.org/paper/editions/2026-06-30/how-readily-agents-agree-strongly-affects-debate-accuracy/"/>
    <summary type="html">Benchmarked with GPT-3.5 on seven question-answering datasets, three multi-agent debate protocols did not reliably beat non-debate methods such as self-consistency, Medprompt or a well-prompted single agent, in a study by Andries Smit and colleagues. On MedQA the best debate setup scored 0.64 against 0.65 for Medprompt, and on GPQA a single agent led with 0.33.</summary>
    <category term="Agents"/>
    <published>2026-06-30T06:00:00+00:00</published>
  </entry>
  <entry>
    <id>urn:uuid:643ff1b8-6f40-5cae-9d18-a45b1d04c74d</id>
    <title>Adopting Cursor leaves code lastingly more complex, study finds</title>
    <updated>2026-06-29T06:00:00+00:00</updated>
    <content type="html">&lt;p&gt;&lt;em&gt;Automated audits of three papers on AI coding assistants find strong evidence for the leading claim in two of them.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-1"&gt;[1]&lt;/a&gt;&lt;/sup&gt;&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;A difference-in-differences study by Hao He and colleagues follows 806 GitHub projects that committed Cursor configuration files alongside 1,380 matched projects that did not.
Developer output jumps on adoption, with lines added up 281.3% in the first month and 48.4% in the second, after which no significant gain remains.
Under the main estimator, static-analysis warnings rise 30.3% and code complexity 41.6% and both stay high, and panel models link that debt to slower work later.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-2"&gt;[2]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;h2 id="speed-at-the-cost-of-quality"&gt;“Speed at the Cost of Quality”&lt;/h2&gt;
&lt;p&gt;The velocity pattern holds across three estimators, but one of them finds no quality effect at all.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-2"&gt;[2]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;The audit finds moderate evidence that adopting Cursor leaves code lastingly more complex.
It also finds strong evidence that Cursor adoption is followed by a large gain in development velocity that fades after two months.
Under the heading “Quality result depends on the estimator”, it says that one of three difference-in-differences methods yields negative, insignificant effects on warnings and complexity.
The authors suggest small cohorts as a cause and urge caution, but do so in the appendix.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-3"&gt;[3]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;h2 id="measuring-the-impact-of-early-2025-ai-on-experienced-open"&gt;“Measuring the Impact of Early-2025 AI on Experienced Open-Source Developer Productivity”&lt;/h2&gt;
&lt;p&gt;Sixteen long-time open-source contributors worked through 246 real issues in their own repositories, with each issue randomised to permit or forbid AI tools (mostly Cursor Pro with Claude 3.5/3.7 Sonnet), in a study by Joel Becker and colleagues.
Issues where AI was permitted took an estimated 19% longer.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-4"&gt;[4]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;Expectations pointed the other way: the developers predicted a 24% time saving and still believed afterwards that they had saved 20%, while economists and ML experts predicted 39% and 38%.
Of 21 candidate explanations the authors find support for five, including deep familiarity with the codebase and unreliable AI output, and they warn against extending the result to other settings.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-4"&gt;[4]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;Support is strong, says the audit, for the claim that, in this setting, allowing early-2025 AI tools made experienced developers slower, by about 19%.
The audit raises a red flag: “Only 16 developers”.
Its note reads: “The 246 issues come from a small, non-random group. Clustering by developer changes little, though a two-stage bootstrap widens the interval (Appendix D.2)”.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-5"&gt;[5]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;h2 id="using-github-copilot-increases-the-number-of-tasks"&gt;Using GitHub Copilot increases the number of tasks developers complete by about 26%, Cui’s paper finds&lt;/h2&gt;
&lt;p&gt;Kevin Zheyuan Cui and colleagues make that case in “The Effects of Generative AI on High-Skilled Work: Evidence from Three Field Experiments with Software Developers”, with moderate support in the audit’s view.
Microsoft, Accenture and an unnamed Fortune 100 manufacturer each randomised access to GitHub Copilot, giving an analysis sample of 4,867 developers.
Pooled across the three, adopting the assistant raised weekly pull requests by an estimated 26.08% (standard error 10.3) and builds by 38.38% (standard error 12.55), while a 13.55% rise in commits was not significant.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-6"&gt;[6]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;The individual trials are noisy: the pull-request effect is significant only at Microsoft, and simply being offered the tool gives an insignificant 4.66% (standard error 3.56) across the two trials where it was estimated.
At Microsoft, newer and more junior staff took up Copilot more readily and appear to have gained more.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-7"&gt;[7]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;Under the heading “Significance depends on the estimator”, the audit notes that the pooled pull-request effect is significant under adoption-weighted IV, but not under unweighted IV or intention-to-treat.
The authors report all three and give reasons for the weighting, which was not pre-registered.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-8"&gt;[8]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;h2 id="analysis"&gt;&lt;span aria-hidden="true"&gt;§ &lt;/span&gt;Analysis&lt;/h2&gt;
&lt;h3 id="why-this-matters"&gt;Why this matters&lt;/h3&gt;
&lt;ul&gt;
&lt;li&gt;The firmest results are the leading claims of Hao He’s and Becker’s papers, by the audits’ ratings.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-9"&gt;[9]&lt;/a&gt;&lt;/sup&gt;
In support of Becker’s main claim, the audit notes that the estimate comes from 246 randomised issues and holds up under other estimators, under extreme imputations (14% and 23%) and when recording length replaces self-reported time (25%).&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-10"&gt;[10]&lt;/a&gt;&lt;/sup&gt;&lt;/li&gt;
&lt;li&gt;The audits found code linked in Hao He’s paper, but no link in Becker’s or Cui’s paper.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-11"&gt;[11]&lt;/a&gt;&lt;/sup&gt;&lt;/li&gt;
&lt;/ul&gt;
&lt;h3 id="background"&gt;Background&lt;/h3&gt;
&lt;p&gt;All three papers cite “The Impact of AI on Developer Productivity: Evidence from GitHub Copilot”, by Sida Peng and colleagues.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-12"&gt;[12]&lt;/a&gt;&lt;/sup&gt;
The audit of Becker’s paper describes that work this way: “Lab experiment with a 56% speedup, criticised here for its artificial task”.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-13"&gt;[13]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;Hao He’s paper cites Becker’s and Cui’s papers.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-14"&gt;[14]&lt;/a&gt;&lt;/sup&gt;
A note on Becker’s paper in the audit of Hao He’s paper reads: “Randomised trial in which tools including Cursor failed to speed up experts”.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-15"&gt;[15]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;h3 id="key-perspectives"&gt;Key perspectives&lt;/h3&gt;
&lt;p&gt;&lt;strong&gt;The authors:&lt;/strong&gt; Hao He and colleagues contend that code written with Cursor is inherently more complex than code written by people.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-16"&gt;[16]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;The audit:&lt;/strong&gt; It finds only weak support for that.
The claim is inferred from a repository-level residual.
The data do not show which lines the tool wrote, and control projects may also use AI.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-16"&gt;[16]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;In fairness:&lt;/strong&gt; The audit grants that Hao He’s paper recognises that its measures are stand-ins for the real thing.
The authors treat configuration files as a proxy for use and commits as a proxy for productivity, and question whether complexity metrics suit AI-written code.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-17"&gt;[17]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;h3 id="what-to-watch"&gt;What to watch&lt;/h3&gt;
&lt;ul&gt;
&lt;li&gt;Whether human judges agree with the automatic scores in Hao He’s paper.
The audit says that quality is judged by SonarQube alone; no developers were asked to assess the code.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-18"&gt;[18]&lt;/a&gt;&lt;/sup&gt;&lt;/li&gt;
&lt;li&gt;Whether the data behind Becker’s paper becomes available.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-19"&gt;[19]&lt;/a&gt;&lt;/sup&gt;&lt;/li&gt;
&lt;li&gt;Whether Cui’s results hold in a larger sample.
The audit notes that business needs set the sample sizes.
Low power is discussed frankly, but no calculation is given.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#note-20"&gt;[20]&lt;/a&gt;&lt;/sup&gt;&lt;/li&gt;
&lt;/ul&gt;

&lt;h2&gt;Sources&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;&lt;a href="https://example.org/paper/papers/speed-at-the-cost-of-quality-how-cursor-ai-increases-short-5790a4/"&gt;Speed at the Cost of Quality: How Cursor AI Increases Short-Term Velocity and Long-Term Complexity in Open-Source Projects&lt;/a&gt;&lt;br&gt;
Hao He, Courtney Miller, Shyam Agarwal, Christian Kästner and Bogdan Vasilescu · MSR 2026 · &lt;a href="https://arxiv.org/abs/2511.04427"&gt;arXiv:2511.04427&lt;/a&gt; · &lt;a href="https://doi.org/10.1145/3793302.3793349"&gt;DOI 10.1145/3793302.3793349&lt;/a&gt; · 27 of 35 applicable checks met&lt;/li&gt;
&lt;li&gt;&lt;a href="https://example.org/paper/papers/measuring-the-impact-of-early-2025-ai-on-experienced-open-3e449e/"&gt;Measuring the Impact of Early-2025 AI on Experienced Open-Source Developer Productivity&lt;/a&gt;&lt;br&gt;
Joel Becker, Nate Rush, Beth Barnes and David Rein · arXiv · 2025 · &lt;a href="https://arxiv.org/abs/2507.09089"&gt;arXiv:2507.09089&lt;/a&gt; · 30 of 43 applicable checks met&lt;/li&gt;
&lt;li&gt;&lt;a href="https://example.org/paper/papers/the-effects-of-generative-ai-on-high-skilled-work-evidence-7f36bf/"&gt;The Effects of Generative AI on High-Skilled Work: Evidence from Three Field Experiments with Software Developers&lt;/a&gt;&lt;br&gt;
Kevin Zheyuan Cui, Mert Demirer, Sonia Jaffe, Leon Musolff, Sida Peng and Tobias Salz · Working paper (SSRN 4945566) · 2025 · 27 of 42 applicable checks met&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;small&gt;The built-in writer, a program with no language model, put this story together from audits of its papers.
No person has signed it as reviewed.
An audit is a language model’s reading of a paper and can be wrong: the paper is the authority.&lt;a href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/#evidence"&gt;See the evidence&lt;/a&gt; · &lt;a href="https://example.org/paper/editorial-process/"&gt;Editorial process&lt;/a&gt;&lt;/small&gt;&lt;/p&gt;</content>
    <link href="https://example.org/paper/editions/2026-06-29/adopting-cursor-leaves-code-lastingly-more-complex-study/"/>
    <summary type="html">Automated audits of three papers on AI coding assistants find strong evidence for the leading claim in two of them.</summary>
    <category term="Software"/>
    <published>2026-06-29T06:00:00+00:00</published>
  </entry>
  <entry>
    <id>urn:uuid:73e6ab0c-e523-59b8-b6a5-ad314eef3eca</id>
    <title>“LLMs can’t jump”, by Tom Zahavy</title>
    <updated>2026-06-29T06:00:00+00:00</updated>
    <content type="html">&lt;p&gt;&lt;em&gt;A position paper by Tom Zahavy uses Einstein’s route to general relativity to ask whether a language model could invent a scientific theory.
It argues that the theory could not have come from fitting data, since Newtonian gravity had just one known anomaly and the equality of inertial and gravitational mass was confirmed to one part in a billion, nor from deduction, which needs its axioms supplied.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump-by-tom-zahavy/#note-1"&gt;[1]&lt;/a&gt;&lt;/sup&gt;&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;The missing step is said to be abduction grounded in imagined physical experience, which the author holds that LLMs lack and that interactive world models might provide.
No experiments are reported; the case is historical and philosophical.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump-by-tom-zahavy/#note-1"&gt;[1]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;There is only weak support, the audit says, for the claim that current LLMs cannot make the abductive leap needed to originate a theory like general relativity.
The audit lists a concern: “A general limit drawn from one case”.
In its words: “The argument rests on a single, famously unusual discovery. Kepler and Marx get only a passing mention”.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump-by-tom-zahavy/#note-2"&gt;[2]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;

&lt;h2&gt;Sources&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;&lt;a href="https://example.org/paper/papers/llms-cant-jump-bfbd6c/"&gt;LLMs can&amp;#39;t jump&lt;/a&gt;&lt;br&gt;
Tom Zahavy · Position paper (author&amp;#39;s website) · 2026 · 4 of 12 applicable checks met&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;small&gt;The built-in writer, a program with no language model, put this story together from an audit of its paper.
No person has signed it as reviewed.
An audit is a language model’s reading of a paper and can be wrong: the paper is the authority.&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump-by-tom-zahavy/#evidence"&gt;See the evidence&lt;/a&gt; · &lt;a href="https://example.org/paper/editorial-process/"&gt;Editorial process&lt;/a&gt;&lt;/small&gt;&lt;/p&gt;</content>
    <link href="https://example.org/paper/editions/2026-06-29/llms-cant-jump-by-tom-zahavy/"/>
    <summary type="html">A position paper by Tom Zahavy uses Einstein’s route to general relativity to ask whether a language model could invent a scientific theory. It argues that the theory could not have come from fitting data, since Newtonian gravity had just one known anomaly and the equality of inertial and gravitational mass was confirmed to one part in a billion, nor from deduction, which needs its axioms supplied.</summary>
    <category term="Models"/>
    <published>2026-06-29T06:00:00+00:00</published>
  </entry>
  <entry>
    <id>urn:uuid:3bdcacd6-b072-5c35-b17d-c27278e1e55c</id>
    <title>Multi-agent debate improves reasoning accuracy over a single model instance, study of factuality reports</title>
    <updated>2026-06-29T06:00:00+00:00</updated>
    <content type="html">&lt;p&gt;&lt;em&gt;Three copies of gpt-3.5-turbo that read each other’s answers and revise over two rounds outscored a single copy on all six reasoning and factuality tasks tried, in a study by Yilun Du and colleagues.
Multi-agent debate lifted arithmetic accuracy from 67.0% to 81.8%, GSM8K from 77.0% to 85.0%, MMLU from 63.9% to 71.1% and biography accuracy from 66.0% to 73.8%.
It also finished ahead of self-reflection throughout and of majority voting on the three reasoning tasks, though most test sets hold only 100 items and the baselines use fewer model calls.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#note-1"&gt;[1]&lt;/a&gt;&lt;/sup&gt;&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;Adding agents or rounds helped further on arithmetic, with returns flattening after four rounds.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#note-1"&gt;[1]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;The audit notes moderate backing for the finding that multi-agent debate improves reasoning accuracy over a single model instance.
A note titled “Baselines not matched on compute” observes that three agents over two rounds make several times as many calls as a single agent and more than a one-round vote.
Some of the gain may simply come from extra sampling.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#note-2"&gt;[2]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;

&lt;h2&gt;Sources&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;&lt;a href="https://example.org/paper/papers/improving-factuality-and-reasoning-in-language-models-9ce4c3/"&gt;Improving Factuality and Reasoning in Language Models through Multiagent Debate&lt;/a&gt;&lt;br&gt;
Yilun Du, Shuang Li, Antonio Torralba, Joshua B. Tenenbaum and Igor Mordatch · arXiv · 2023 · &lt;a href="https://arxiv.org/abs/2305.14325"&gt;arXiv:2305.14325&lt;/a&gt; · 23 of 55 applicable checks met&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;small&gt;The built-in writer, a program with no language model, put this story together from an audit of its paper.
No person has signed it as reviewed.
An audit is a language model’s reading of a paper and can be wrong: the paper is the authority.&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#evidence"&gt;See the evidence&lt;/a&gt; · &lt;a href="https://example.org/paper/editorial-process/"&gt;Editorial process&lt;/a&gt;&lt;/small&gt;&lt;/p&gt;</content>
    <link href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/"/>
    <summary type="html">Three copies of gpt-3.5-turbo that read each other’s answers and revise over two rounds outscored a single copy on all six reasoning and factuality tasks tried, in a study by Yilun Du and colleagues. Multi-agent debate lifted arithmetic accuracy from 67.0% to 81.8%, GSM8K from 77.0% to 85.0%, MMLU from 63.9% to 71.1% and biography accuracy from 66.0% to 73.8%. It also finished ahead of self-reflection throughout and of majority voting on the three reasoning tasks, though most test sets hold only 100 items and the baselines use fewer model calls.</summary>
    <category term="Safety"/>
    <published>2026-06-29T06:00:00+00:00</published>
  </entry>
</feed>
