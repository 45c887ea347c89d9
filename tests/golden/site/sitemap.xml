<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://example.org/paper/editions/2026-06-30/multi-agent-debate-as-originally-implemented-does-not/</loc><lastmod>2026-06-30</lastmod></url>
<url><loc>https://example.org/paper/editions/2026-06-29/developers-believed-ai-had-sped-them-up-even-though-it-had/</loc><lastmod>2026-06-29</lastmod></url>
<url><loc>https://example.org/paper/editions/2026-06-29/llms-cant-jump/</loc><lastmod>2026-06-29</lastmod></url>
<url><loc>https://example.org/paper/editions/2026-06-29/multi-agent-debate-improves-reasoning-accuracy-over-a-single/</loc><lastmod>2026-06-29</lastmod></url>
<url><loc>https://example.org/paper/</loc></url>
<url><loc>https://example.org/paper/topics/</loc></url>
<url><loc>https://example.org/paper/papers/</loc></url>
<url><loc>https://example.org/paper/trends/</loc></url>
<url><loc>https://example.org/paper/editions/</loc></url>
<url><loc>https://example.org/paper/subscribe/</loc></url>
<url><loc>https://example.org/paper/about/</loc></url>
<url><loc>https://example.org/paper/editorial-process/</loc></url>
<url><loc>https://example.org/paper/editions/2026-06-30/</loc></url>
<url><loc>https://example.org/paper/editions/2026-06-29/</loc></url>
<url><loc>https://example.org/paper/sections/agents/</loc></url>
<url><loc>https://example.org/paper/sections/software/</loc></url>
<url><loc>https://example.org/paper/sections/models/</loc></url>
<url><loc>https://example.org/paper/topics/multi-agent-debate/</loc></url>
<url><loc>https://example.org/paper/topics/ai-coding-assistants/</loc></url>
<url><loc>https://example.org/paper/papers/llms-cant-jump-bfbd6c/</loc></url>
<url><loc>https://example.org/paper/papers/speed-at-the-cost-of-quality-how-cursor-ai-increases-short-5790a4/</loc></url>
<url><loc>https://example.org/paper/papers/measuring-the-impact-of-early-2025-ai-on-experienced-open-3e449e/</loc></url>
<url><loc>https://example.org/paper/papers/the-effects-of-generative-ai-on-high-skilled-work-evidence-7f36bf/</loc></url>
<url><loc>https://example.org/paper/papers/should-we-be-going-mad-a-look-at-multi-agent-debate-95c099/</loc></url>
<url><loc>https://example.org/paper/papers/improving-factuality-and-reasoning-in-language-models-9ce4c3/</loc></url>
</urlset>
