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
    <title>Two studies of multi-agent debate disagree</title>
    <updated>2026-06-30T06:00:00+00:00</updated>
    <content type="html">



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
&lt;a href="https://example.org/paper/editions/2026-06-30/two-studies-of-multi-agent-debate-disagree/#evidence"&gt;See the evidence&lt;/a&gt; · &lt;a href="https://example.org/paper/topics/multi-agent-debate/"&gt;More on Multi-agent debate&lt;/a&gt; · &lt;a href="https://example.org/paper/editorial-process/"&gt;Editorial process&lt;/a&gt;&lt;/small&gt;&lt;/p&gt;</content>
    <link href="https://example.org/paper/editions/2026-06-30/two-studies-of-multi-agent-debate-disagree/"/>
    <summary type="html">In a 2024 study, Andries Smit and colleagues had copies of a chatbot debate their answers, in three formats and on seven sets of questions. As originally designed, debate did not reliably beat other methods, such as asking several times and taking a vote. Smit’s study disputes a 2023 study by Yilun Du and colleagues, which claimed, on weak evidence, that debate does better than majority voting over independent answers. (Evidence for the paper’s own claim: moderate)</summary>
    <category term="Agents"/>
    <published>2026-06-30T06:00:00+00:00</published>
  </entry>
  <entry>
    <id>urn:uuid:643ff1b8-6f40-5cae-9d18-a45b1d04c74d</id>
    <title>Developers’ own sense of how much AI helps them may be a poor guide to the time that it saves</title>
    <updated>2026-06-29T06:00:00+00:00</updated>
    <content type="html">



&lt;p dir="ltr"&gt;&lt;em&gt;Earlier experiments found that AI tools speed programmers up, but often on artificial tasks.
In a 2025 trial by Joel Becker and colleagues, sixteen experienced open-source developers worked through 246 real tasks, with AI tools allowed or forbidden at random.
Tasks took an estimated 19% longer with AI, yet afterwards the developers believed that it had saved them 20%.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-own-sense-of-how-much-ai-helps-them-may-be-a-poor/#note-1"&gt;[1]&lt;/a&gt;&lt;/sup&gt;&lt;/em&gt;&lt;/p&gt;
&lt;p class="verdict quoted"&gt;&lt;b class="rating strong"&gt;Strong evidence&lt;/b&gt;&lt;span class="unseen"&gt; for the claim of Becker 2025:&lt;/span&gt; &lt;q dir="auto"&gt;In this setting, allowing early-2025 AI tools made experienced developers slower, by about 19%.&lt;/q&gt;&lt;/p&gt;

&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Only 16 developers.&lt;/strong&gt; The 246 issues come from a small, non-random group. Clustering by developer changes little, though a two-stage bootstrap widens the interval.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-own-sense-of-how-much-ai-helps-them-may-be-a-poor/#note-2"&gt;[2]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;/blockquote&gt;
&lt;p&gt;Kevin Zheyuan Cui and colleagues (2025) pooled trials at three companies, covering 4,867 developers, in which the coding assistant GitHub Copilot was handed out at random.
Those who took it up submitted about 26% more code changes a week, a rough stand-in for tasks finished.
Only one of three ways of analysing the data puts that gain clear of chance.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-own-sense-of-how-much-ai-helps-them-may-be-a-poor/#note-3"&gt;[3]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p class="verdict quoted"&gt;&lt;b class="rating moderate"&gt;Moderate evidence&lt;/b&gt;&lt;span class="unseen"&gt; for the claim of Cui 2025:&lt;/span&gt; &lt;q dir="auto"&gt;Using GitHub Copilot increases the number of tasks developers complete by about 26%.&lt;/q&gt;&lt;/p&gt;

&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Significance depends on the estimator.&lt;/strong&gt; The pooled pull-request effect is significant under adoption-weighted IV, but not under unweighted IV or intention-to-treat. The authors report all three and give reasons for the weighting, which was not pre-registered.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-own-sense-of-how-much-ai-helps-them-may-be-a-poor/#note-4"&gt;[4]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Vendor involvement.&lt;/strong&gt; Two of the six authors work for Microsoft, which owns the product, hosted one trial and collaborated on the others. This is disclosed.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-own-sense-of-how-much-ai-helps-them-may-be-a-poor/#note-5"&gt;[5]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;/blockquote&gt;
&lt;h2 id="cursor-adoption-is-followed-by-a-large-gain-in-development"&gt;Cursor adoption is followed by a large gain in development velocity that fades after two months&lt;/h2&gt;
&lt;p class="verdict"&gt;&lt;b class="rating strong"&gt;Strong evidence&lt;/b&gt;&lt;/p&gt;

&lt;p&gt;In a 2026 study, Hao He and colleagues compared 806 open-source projects that took up the AI coding tool Cursor with 1,380 similar projects that did not.
Lines of code added nearly quadrupled in the first month, but after the second no clear gain remained.
By the main estimate, the code stayed more complex and drew more automatic warnings.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-own-sense-of-how-much-ai-helps-them-may-be-a-poor/#note-6"&gt;[6]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;div class="terms side"&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;development velocity:&lt;/b&gt; how much code a project adds in a given time&lt;/small&gt;&lt;/p&gt;
&lt;/div&gt;
&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Quality result depends on the estimator.&lt;/strong&gt; One of three difference-in-differences methods yields negative, insignificant effects on warnings and complexity. The authors suggest small cohorts as a cause and urge caution, but do so in the appendix.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-own-sense-of-how-much-ai-helps-them-may-be-a-poor/#note-7"&gt;[7]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;/blockquote&gt;
&lt;p&gt;&lt;strong&gt;Why it matters:&lt;/strong&gt; A team’s early burst of output with an AI tool may not last, and may leave code that is harder to work on.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/developers-own-sense-of-how-much-ai-helps-them-may-be-a-poor/#note-8"&gt;[8]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;

&lt;hr&gt;

&lt;h2&gt;Sources&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;&lt;bdi&gt;&lt;a href="https://example.org/paper/papers/measuring-the-impact-of-early-2025-ai-on-experienced-open-3e449e/"&gt;Measuring the Impact of Early-2025 AI on Experienced Open-Source Developer Productivity&lt;/a&gt;&lt;/bdi&gt;&lt;br&gt;
&lt;bdi&gt;Joel Becker, Nate Rush, Beth Barnes and David Rein&lt;/bdi&gt; · &lt;bdi&gt;arXiv · 2025&lt;/bdi&gt; · &lt;a href="https://arxiv.org/abs/2507.09089"&gt;arXiv:2507.09089&lt;/a&gt;&lt;br&gt;&lt;b&gt;&lt;bdi&gt;Randomised trial&lt;/bdi&gt;&lt;/b&gt; · Studied: &lt;bdi&gt;long-time open-source contributors&lt;/bdi&gt; · Size: &lt;bdi&gt;16 developers and 246 issues&lt;/bdi&gt; · Compared with: &lt;bdi&gt;issues on which AI tools were forbidden&lt;/bdi&gt;&lt;/li&gt;
&lt;li&gt;&lt;bdi&gt;&lt;a href="https://example.org/paper/papers/the-effects-of-generative-ai-on-high-skilled-work-evidence-7f36bf/"&gt;The Effects of Generative AI on High-Skilled Work: Evidence from Three Field Experiments with Software Developers&lt;/a&gt;&lt;/bdi&gt;&lt;br&gt;
&lt;bdi&gt;Kevin Zheyuan Cui, Mert Demirer, Sonia Jaffe, Leon Musolff, Sida Peng and Tobias Salz&lt;/bdi&gt; · &lt;bdi&gt;Working paper (SSRN 4945566) · 2025&lt;/bdi&gt;&lt;br&gt;&lt;b&gt;&lt;bdi&gt;Randomised trial&lt;/bdi&gt;&lt;/b&gt; · Studied: &lt;bdi&gt;software developers at three companies&lt;/bdi&gt; · Size: &lt;bdi&gt;4,867 developers&lt;/bdi&gt; · Compared with: &lt;bdi&gt;developers without access to Copilot&lt;/bdi&gt;&lt;/li&gt;
&lt;li&gt;&lt;bdi&gt;&lt;a href="https://example.org/paper/papers/speed-at-the-cost-of-quality-how-cursor-ai-increases-short-5790a4/"&gt;Speed at the Cost of Quality: How Cursor AI Increases Short-Term Velocity and Long-Term Complexity in Open-Source Projects&lt;/a&gt;&lt;/bdi&gt;&lt;br&gt;
&lt;bdi&gt;Hao He, Courtney Miller, Shyam Agarwal, Christian Kästner and Bogdan Vasilescu&lt;/bdi&gt; · &lt;bdi&gt;MSR 2026&lt;/bdi&gt; · &lt;a href="https://arxiv.org/abs/2511.04427"&gt;arXiv:2511.04427&lt;/a&gt; · &lt;a href="https://doi.org/10.1145/3793302.3793349"&gt;DOI 10.1145/3793302.3793349&lt;/a&gt;&lt;br&gt;&lt;b&gt;&lt;bdi&gt;Observational study&lt;/bdi&gt;&lt;/b&gt; · Studied: &lt;bdi&gt;GitHub projects that adopted Cursor&lt;/bdi&gt; · Size: &lt;bdi&gt;806 projects&lt;/bdi&gt; · Compared with: &lt;bdi&gt;1,380 matched projects&lt;/bdi&gt;&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;small&gt;The built-in writer, a program with no language model, put this story together from audits of its papers.
No person has signed it as reviewed.
The papers were audited by a language model, with no check of the audit on record.
An audit’s ratings, of how well a paper’s own evidence backs a claim, and its catches can be wrong: the paper is the authority.
&lt;a href="https://example.org/paper/editions/2026-06-29/developers-own-sense-of-how-much-ai-helps-them-may-be-a-poor/#evidence"&gt;See the evidence&lt;/a&gt; · &lt;a href="https://example.org/paper/topics/ai-coding-assistants/"&gt;More on AI coding assistants&lt;/a&gt; · &lt;a href="https://example.org/paper/editorial-process/"&gt;Editorial process&lt;/a&gt;&lt;/small&gt;&lt;/p&gt;</content>
    <link href="https://example.org/paper/editions/2026-06-29/developers-own-sense-of-how-much-ai-helps-them-may-be-a-poor/"/>
    <summary type="html">Earlier experiments found that AI tools speed programmers up, but often on artificial tasks. In a 2025 trial by Joel Becker and colleagues, sixteen experienced open-source developers worked through 246 real tasks, with AI tools allowed or forbidden at random. Tasks took an estimated 19% longer with AI, yet afterwards the developers believed that it had saved them 20%. (Evidence for the papers’ own claims: 2 strong, 1 moderate)</summary>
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
&lt;div class="terms side"&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;LLM:&lt;/b&gt; large language model, the kind of AI behind chatbots&lt;/small&gt;&lt;/p&gt;
&lt;/div&gt;
&lt;p&gt;This position paper uses Einstein’s route to general relativity to ask whether a language model could invent a scientific theory.
It argues that the theory could not have come from fitting data, since Newtonian gravity had just one known anomaly and the equality of inertial and gravitational mass was confirmed to one part in a billion, nor from deduction, which needs its axioms supplied.
The missing step is said to be abduction grounded in imagined physical experience, which the author holds that LLMs lack and that interactive world models might provide.
No experiments are reported; the case is historical and philosophical.
The paper also claims, on weak evidence, that interactive, physically consistent world models could enable machines to invent new axioms.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump/#note-2"&gt;[2]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;div class="terms side"&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;abduction:&lt;/b&gt; the leap from a puzzle to a new explanation of it&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;axiom:&lt;/b&gt; a starting assumption from which a theory is derived&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;world model:&lt;/b&gt; an AI system that simulates how surroundings respond to actions&lt;/small&gt;&lt;/p&gt;
&lt;/div&gt;
&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;A general limit drawn from one case.&lt;/strong&gt; The argument rests on a single, famously unusual discovery. Kepler and Marx get only a passing mention.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump/#note-3"&gt;[3]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;/blockquote&gt;

&lt;hr&gt;

&lt;h2&gt;Sources&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;&lt;bdi&gt;&lt;a href="https://example.org/paper/papers/llms-cant-jump-bfbd6c/"&gt;LLMs can&amp;#39;t jump&lt;/a&gt;&lt;/bdi&gt;&lt;br&gt;
&lt;bdi&gt;Tom Zahavy&lt;/bdi&gt; · &lt;bdi&gt;Position paper (author&amp;#39;s website) · 2026&lt;/bdi&gt;&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;small&gt;The built-in writer, a program with no language model, put this story together from an audit of its paper.
No person has signed it as reviewed.
The paper was audited by a language model, with no check of the audit on record.
An audit’s ratings, of how well a paper’s own evidence backs a claim, and its catches can be wrong: the paper is the authority.
&lt;a href="https://example.org/paper/editions/2026-06-29/llms-cant-jump/#evidence"&gt;See the evidence&lt;/a&gt; · &lt;a href="https://example.org/paper/topics/ai-in-scientific-discovery/"&gt;More on AI in scientific discovery&lt;/a&gt; · &lt;a href="https://example.org/paper/editorial-process/"&gt;Editorial process&lt;/a&gt;&lt;/small&gt;&lt;/p&gt;</content>
    <link href="https://example.org/paper/editions/2026-06-29/llms-cant-jump/"/>
    <summary type="html">A 2026 paper by Tom Zahavy claims, on weak evidence, that current LLMs cannot make the abductive leap needed to originate a theory like general relativity. (Evidence for the paper’s own claim: weak)</summary>
    <category term="Reasoning"/>
    <published>2026-06-29T05:59:59+00:00</published>
  </entry>
  <entry>
    <id>urn:uuid:3bdcacd6-b072-5c35-b17d-c27278e1e55c</id>
    <title>Multi-agent debate improves reasoning accuracy over a single model instance</title>
    <updated>2026-06-29T05:59:58+00:00</updated>
    <content type="html">


&lt;p class="study"&gt;&lt;b&gt;&lt;bdi&gt;Benchmark test&lt;/bdi&gt;&lt;/b&gt; · Studied: &lt;bdi&gt;copies of gpt-3.5-turbo&lt;/bdi&gt; · Size: &lt;bdi&gt;six tasks, most with 100 items&lt;/bdi&gt; · Compared with: &lt;bdi&gt;a single copy, self-reflection and majority voting&lt;/bdi&gt;&lt;/p&gt;
&lt;p class="verdict"&gt;&lt;b class="rating moderate"&gt;Moderate evidence&lt;/b&gt;&lt;/p&gt;

&lt;p dir="ltr"&gt;&lt;em&gt;In a 2023 study, Yilun Du and colleagues had three copies of a chatbot read each other’s answers and revise their own.
The trio beat a single copy on all six tasks tried.
On arithmetic it scored 81.8%, against 67.0% for one copy and 69.0% for a simple vote.
The study also claims, on weak evidence, that debate does better than majority voting over independent answers.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#note-1"&gt;[1]&lt;/a&gt;&lt;/sup&gt;&lt;/em&gt;&lt;/p&gt;
&lt;div class="terms side"&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;multi-agent debate:&lt;/b&gt; having several copies of a model read each other&amp;#39;s answers and revise their own&lt;/small&gt;&lt;/p&gt;
&lt;p dir="auto"&gt;&lt;small&gt;&lt;b&gt;majority voting:&lt;/b&gt; asking a model several times and taking its commonest answer&lt;/small&gt;&lt;/p&gt;
&lt;/div&gt;
&lt;blockquote class="catch"&gt;
&lt;p class="label"&gt;&lt;b&gt;The catch&lt;/b&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Baselines not matched on compute.&lt;/strong&gt; Three agents over two rounds make several times as many calls as a single agent and more than a one-round vote. Some of the gain may simply come from extra sampling.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#note-2"&gt;[2]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;
&lt;/blockquote&gt;
&lt;p&gt;&lt;strong&gt;Why it matters:&lt;/strong&gt; If the gain holds, a model could be made more accurate by running several copies of it, at the price of more calls.&lt;sup&gt;&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#note-3"&gt;[3]&lt;/a&gt;&lt;/sup&gt;&lt;/p&gt;

&lt;hr&gt;

&lt;h2&gt;Sources&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;&lt;bdi&gt;&lt;a href="https://example.org/paper/papers/improving-factuality-and-reasoning-in-language-models-9ce4c3/"&gt;Improving Factuality and Reasoning in Language Models through Multiagent Debate&lt;/a&gt;&lt;/bdi&gt;&lt;br&gt;
&lt;bdi&gt;Yilun Du, Shuang Li, Antonio Torralba, Joshua B. Tenenbaum and Igor Mordatch&lt;/bdi&gt; · &lt;bdi&gt;arXiv · 2023&lt;/bdi&gt; · &lt;a href="https://arxiv.org/abs/2305.14325"&gt;arXiv:2305.14325&lt;/a&gt;&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;small&gt;The built-in writer, a program with no language model, put this story together from an audit of its paper.
No person has signed it as reviewed.
The paper was audited by a language model, with no check of the audit on record.
An audit’s ratings, of how well a paper’s own evidence backs a claim, and its catches can be wrong: the paper is the authority.
&lt;a href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/#evidence"&gt;See the evidence&lt;/a&gt; · &lt;a href="https://example.org/paper/topics/multi-agent-debate/"&gt;More on Multi-agent debate&lt;/a&gt; · &lt;a href="https://example.org/paper/editorial-process/"&gt;Editorial process&lt;/a&gt;&lt;/small&gt;&lt;/p&gt;</content>
    <link href="https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/"/>
    <summary type="html">In a 2023 study, Yilun Du and colleagues had three copies of a chatbot read each other’s answers and revise their own. The trio beat a single copy on all six tasks tried. On arithmetic it scored 81.8%, against 67.0% for one copy and 69.0% for a simple vote. The study also claims, on weak evidence, that debate does better than majority voting over independent answers. (The headline’s claim: moderate evidence)</summary>
    <category term="Evaluation"/>
    <published>2026-06-29T05:59:58+00:00</published>
  </entry>
</feed>
