// Search, and the library's filters. Both read the index in search/, which is loaded at first use.
(() => {
  "use strict";

  const PAGE = 30;
  const SNIPPET = 240;
  const MOST_WORDS = 24;
  const ENOUGH = 3;
  const AT_ONCE = 4;
  const REDRAW_MS = 150;
  const form = document.querySelector("[data-finder]");
  if (!form) return;

  const searching = form.dataset.finder === "search";
  const part = (name, within = document) => within.querySelector(`[data-${name}]`);
  const records = [];
  const stories = new Map();
  const unloaded = form.dataset.files.split(" ").filter(Boolean);
  const failed = [];
  let loading = 0;
  let shownAt = 0;
  let drawn = "";
  let found = [];
  let shown = PAGE;
  let returning = history.state;

  // Text

  const PLAIN = { ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", æ: "ae", œ: "oe", ı: "i", ß: "ss", ς: "σ" };
  // These scripts put no spaces between words, so a term may start anywhere.
  const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

  const GREEK = `alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma sigma tau upsilon
    phi chi psi omega`.split(/\s+/);

  /** Lower-case words without accents or punctuation, each after a space. */
  function fold(text) {
    if (/^[ -~\xa0·]*$/.test(text)) return (" " + text).toLowerCase().replaceAll("'", "").replace(/[^a-z0-9+#]+/g, " ");
    const bare = text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f'’]/g, "");
    // A Greek letter on its own is a symbol, which people type by its name.
    const named = bare.replace(/[α-ω]+/g, (run) => (run.length > 1 ? run : " " + GREEK[run.charCodeAt(0) - "α".charCodeAt(0)]));
    const latin = named.replace(/[øłđðþæœıßς]/g, (letter) => PLAIN[letter]);
    return (" " + latin).replace(/[^\p{L}\p{M}\p{N}+#]+/gu, " ").replace(/([^ -~])(?=[a-z0-9])/g, "$1 ");
  }

  // The words of a question that say nothing of its subject.
  const FILLER = new Set(
    `a about actually al an and any are as at be been by can could did do does et for from get has have how i if in into is
    it its make makes me of on or paper papers really should than that the their there they this to vs was we were what when
    where whether which who why will with would you`.split(/\s+/),
  );
  const ENDING = /^([a-z]{4,}?)(?:(?:at|i[sz]|i[sz]at)?(?:ions?|ings?|ed|e[rs]?|ers|ors?)|ies|ied|ments?|ity|ive|ly|y|s)$/;

  /** What a word's other forms start with: "injected" finds "injection", and "LLMs" finds "LLM". */
  const stem = (word) => (ENDING.exec(word)?.[1] ?? word.replace(/^([a-z]{2}[^s])s$/, "$1")).replace(/(...([gmnpt]))\2$/, "$1");

  /** A pattern for the word however it is parted: "multiagent" finds "multi-agent", and "gpt4o" finds "GPT-4o". */
  function parted(word) {
    const letters = [...word];
    const gap = (at) => (at > 1 && at < letters.length - 2 && letters.length > 5) || (at > 0 && /\d/.test(letters[at]) !== /\d/.test(letters[at - 1]));
    return letters.map((letter, at) => (gap(at) ? " ?" : "") + letter.replace("+", "\\+")).join("");
  }

  /** Each word that counts. It starts a word, or is joined to the one before it, as in "multiagent". */
  function termsOf(query) {
    const words = fold(query).split(" ").filter(Boolean).slice(0, MOST_WORDS);
    const telling = words.some((word) => !FILLER.has(word));
    return words.flatMap((word, place) => {
      if (telling && FILLER.has(word)) return [];
      const start = UNSPACED.test(word) ? "" : place ? ` (?:${parted(words[place - 1])})?` : " ";
      // Only the last word may be half typed.
      const end = start && word.length < 3 && place < words.length - 1 ? "(?![a-rt-z]|s[a-z])" : "";
      return [{ loose: new RegExp(start + parted(stem(word)) + end), whole: new RegExp(`${start}${parted(word)}s? `) }];
    });
  }

  /** The ids in a pasted link or citation, as the index has them. */
  function idsIn(query) {
    const text = query.toLowerCase().replaceAll("%2f", "/");
    const doi = /\b10\.(?!48550\/)\d{4,9}\/[^\s?#"“”{},]+/.exec(text)?.[0];
    const rest = doi ? text.replace(doi, " ") : text;
    const pmid = /(?:\bpmid\W*|\bpubmed(?: id|[a-z.]*)\W+|\/med\/)(\d+)/.exec(rest)?.[1];
    const pmcid = /\bpmc\W?(\d+)/.exec(rest)?.[1];
    const arxiv = pmid ? "" : /\b\d{4}\.\d{4,5}|[a-z-]+(?:\.[a-z]{2})?\/\d{7}/.exec(rest)?.[0];
    // A DOI can end in a bracket of its own, so it is tried with and without whatever follows it.
    const bare = doi?.replace(/[^a-z0-9]+$/, "");
    const dois = doi ? [doi, bare, `${bare})`, bare.replace(/(?:v\d+)?(?:[./](?:full|full-text|abstract|e?pdf|html|meta))*$/, "")] : [];
    return [...dois, pmid, pmcid && `pmc${pmcid}`, arxiv].filter(Boolean);
  }

  // The index

  window.broadsheetIndex = (batch) => {
    for (const record of batch) {
      if (record.kind === "story") stories.set(record.path, record);
      if (searching) {
        record.inTitle = fold(record.title) + " ";
        record.inCredit = fold(`${record.credit} ${record.names ?? ""}`) + " ";
        record.inText = fold(`${record.text} ${record.abstract ?? ""} ${record.flags?.flat().join(" ") ?? ""}`) + " ";
        record.inFlags = fold(record.flags?.map(([label]) => label).join(" ") ?? "") + " ";
      }
      records.push(record);
    }
  };

  /** A few files download at a time and run in order, with pauses in which typing and drawing can go on. */
  function load() {
    while (loading < AT_ONCE && unloaded.length) {
      const file = unloaded.shift();
      const script = Object.assign(document.createElement("script"), { src: form.dataset.root + file, async: false });
      script.onload = script.onerror = (event) => {
        if (event.type === "error") failed.push(file);
        script.remove();
        setTimeout(arrived);
      };
      loading += 1;
      document.head.append(script);
    }
  }

  function arrived() {
    loading -= 1;
    load();
    if (!loading || performance.now() - shownAt > REDRAW_MS) show();
  }

  // Finding

  /** A title counts for most, and a whole word for more. */
  function weigh(record, { loose, whole }) {
    if (loose.test(record.inTitle)) return whole.test(record.inTitle) ? 6 : 4;
    if (loose.test(record.inCredit)) return whole.test(record.inCredit) ? 5 : 2;
    return !loose.test(record.inText) ? 0 : whole.test(record.inFlags) ? 4.5 : 2;
  }

  /** The place of the author whom these words name, or -1: "Li", "J. Becker", "Okafor AE". */
  function authorNamed(paper, words) {
    return paper.names.split(", ").findIndex((name) => {
      const parts = fold(name).split(" ").filter(Boolean);
      const initials = parts.filter((each) => !words.includes(each)).map((each) => each[0]).join("");
      const rest = words.filter((word) => !parts.includes(word)).join("");
      const isCut = rest.length < 4 && initials && (initials.startsWith(rest) || (rest.startsWith(initials) && !FILLER.has(rest)));
      return words.some((word) => word.length > 1 && parts.includes(word)) && (!rest || isCut);
    });
  }

  let weighed = new Map();

  /** Each term's weight in each record. They are kept, so a keystroke reads the index for one word only. */
  function weightsOf(terms) {
    weighed = new Map(terms.map((term) => [term.whole.source + term.loose.source, term]).map(([key, term]) => {
      const weights = weighed.get(key) ?? [];
      for (let place = weights.length; place < records.length; place++) weights.push(weigh(records[place], term));
      return [key, weights];
    }));
    return [...weighed.values()];
  }

  /** Rare words count for more. A long query that few records match in full also finds those with half of it. */
  function scoresFor(terms, phrase) {
    const weights = weightsOf(terms);
    const rarity = weights.map((list) => Math.log(1 + records.length / (1 + list.reduce((n, w) => n + (w > 0), 0))));
    const [full, partial] = [[], []];
    const words = phrase.replace(/ et al$/, "").split(" ").filter(Boolean);
    let named = false;
    records.forEach((record, place) => {
      let [total, met] = [0, 0];
      weights.forEach((list, term) => {
        total += list[place] * rarity[term];
        met += list[place] > 0;
      });
      const mayName = met && record.kind === "paper" && words.some((word) => record.inCredit.includes(` ${word} `));
      const author = mayName && words.length < 6 ? authorNamed(record, words) : -1;
      if (author >= 0 && !isNamed(record, phrase)) {
        // Above a title that only starts a word so. One word may also be a subject, so below a title that has it whole.
        const asCredit = 5 * rarity.reduce((sum, each) => sum + each);
        full.push([record, Math.max(total, asCredit) * (author ? 1.6 : 1.75) * (words.length > 1 ? 2 : 1)]);
      } else if (met === weights.length) {
        const inTitle = record.inTitle.includes(phrase);
        named ||= inTitle;
        full.push([record, total * (isNamed(record, phrase) ? 10 : inTitle ? 1.5 : 1)]);
      } else if (weights.length > 2 && 2 * met >= weights.length) {
        partial.push([record, (total * met) / weights.length]);
      }
    });
    return named || full.length >= ENOUGH ? full : full.concat(partial);
  }

  /** Whether the query is all of a title, or one of a topic's names. */
  function isNamed(record, phrase) {
    const names = record.kind === "topic" ? [record.title, ...record.names.split(", ")].map(fold) : [record.inTitle];
    return names.some((name) => name.trim() === phrase.trim());
  }

  const hasId = (record, id) => record.kind === "paper" && `, ${record.names.toLowerCase()}, `.includes(`, ${id}, `);

  /** A story is also found through its papers, and comes just after the one that matched. */
  function search(query, terms) {
    const ids = idsIn(query);
    const held = new Set(ids.flatMap((id) => records.filter((record) => hasId(record, id))));
    if (ids.length) return [...new Set([...held].flatMap((paper) => [paper, stories.get(paper.story)]))].filter(Boolean);
    if (!terms.length) return [];
    const scores = new Map(scoresFor(terms, fold(query).trimEnd()));
    for (const [record, score] of [...scores]) {
      const story = stories.get(record.story);
      if (story && !(scores.get(story) >= score)) scores.set(story, score * 0.999);
    }
    return [...scores].sort((a, b) => b[1] - a[1]).map(([record]) => record);
  }

  function narrow({ method, year, code, sort }) {
    const kept = records.filter(
      (paper) =>
        (!method || paper.methods.includes(method)) &&
        (!year || String(paper.year) === year) &&
        (!code || paper.code === (code === "yes")),
    );
    const met = (paper) => (paper.score ? paper.score[0] : -1);
    // Out of ten at least, so that 1 of 1 comes after 27 of 35.
    const share = (paper) => (paper.score ? paper.score[0] / Math.max(10, paper.score[1]) : -1);
    if (sort === "met") kept.sort((a, b) => met(b) - met(a) || share(b) - share(a));
    if (sort === "share") kept.sort((a, b) => share(b) - share(a) || met(b) - met(a));
    return kept;
  }

  // Showing. Scan text reaches the page only as text nodes.

  const matches = (word, terms) => terms.some((term) => term.loose.test(fold(word) + " "));

  function fill(element, text, terms) {
    const marked = (piece) => Object.assign(document.createElement("mark"), { textContent: piece });
    const words = (run) => run.split(/([\p{L}\p{M}\p{N}]+)/u).map((word, at) => (at % 2 && matches(word, terms) ? marked(word) : word));
    // A hyphenated word that matches only as a whole is marked as a whole.
    const pieces = text.split(/([\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)+)/u).flatMap((run, at) => {
      const parts = words(run);
      return at % 2 && parts.every((piece) => typeof piece === "string") && matches(run, terms) ? [marked(run)] : parts;
    });
    element.replaceChildren(...pieces);
  }

  /** With the names that matched and that the credit leaves out. */
  function credit(record, terms) {
    const unseen = terms.filter((term) => !term.loose.test(record.inTitle + fold(record.credit) + " "));
    const names = (record.names ?? "").split(", ").filter((name) => matches(name, unseen));
    return names.length ? `${record.credit} · ${record.kind === "paper" ? "with" : "also"} ${names.slice(0, 3).join(", ")}` : record.credit;
  }

  /** The stretch of text around the first word that matched. */
  function snippet(record, terms) {
    const texts = [record.text, record.abstract ?? ""].filter(Boolean);
    const flags = (record.flags ?? []).map((flag) => `Red flag: ${flag.filter(Boolean).join(": ")}`);
    const text = [...texts, ...flags].find((each) => matches(each, terms)) ?? texts[0] ?? "";
    const words = text.split(" ");
    const first = terms.length ? words.findIndex((word) => matches(word, terms)) : 0;
    const rest = first > 24 ? "…" + words.slice(first - 8).join(" ") : text;
    return rest.length > SNIPPET ? rest.slice(0, SNIPPET).replace(/[ ,;:.]+\S{0,30}$/, "") + "…" : rest;
  }

  function row(record, terms) {
    const item = part("row").content.firstElementChild.cloneNode(true);
    part("title", item).href = form.dataset.root + record.path + form.dataset.indexFile;
    part("kind", item).textContent = searching ? record.kind : "";
    fill(part("title", item), record.title, terms);
    fill(part("credit", item), credit(record, terms), terms);
    fill(part("text", item), snippet(record, terms), terms);
    if (!record.audited) part("code", item).textContent = "Code linked";
    if (!record.code) part("code", item).remove();
    if (record.score) {
      const [met, applicable] = record.score;
      item.querySelector("path + path").setAttribute("d", `M0 .5h${met / applicable}`);
      part("score", item).firstChild.textContent = `${met} of ${applicable}`;
    } else {
      item.querySelector("svg").remove();
      part("score", item).textContent = record.kind === "paper" && !record.audited ? "Not audited" : "";
    }
    return item;
  }

  function summary(count) {
    if (failed.length) return "The index could not be loaded. Check your connection and try again.";
    const noun = searching ? "result" : "paper";
    const counted = `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
    if (loading) return count ? `${counted} so far…` : "Looking…";
    return count ? counted : searching ? "Nothing matches. Try fewer or shorter words." : "No paper fits all of these.";
  }

  const chosen = () => [...new FormData(form)].filter(([, value]) => value.trim());

  function show() {
    const choices = Object.fromEntries(chosen());
    const active = Object.keys(choices).length > 0;
    const terms = choices.q && !idsIn(choices.q).length ? termsOf(choices.q) : [];
    found = !active ? [] : searching ? search(choices.q, terms) : narrow(choices);
    // Rows that are drawn again as the index arrives would lose the reader's focus.
    const visible = found.slice(0, shown);
    const drawing = String([choices.q, visible.map((record) => record.path)]);
    if (drawing !== drawn) part("results").replaceChildren(...visible.map((record) => row(record, terms)));
    drawn = drawing;
    part("status").textContent = active ? summary(found.length) : "";
    part("more").hidden = found.length <= shown;
    part("unfiltered").hidden = active;
    if (part("scope")) part("scope").textContent = active ? "these" : "the";
    shownAt = performance.now();
    if (returning && active && !loading) {
      part("results").children[returning.focus]?.querySelector("a").focus({ preventScroll: true });
      scrollTo({ top: returning.top, behavior: "instant" });
      returning = null;
    }
  }

  function update() {
    shown = returning?.shown ?? PAGE;
    unloaded.push(...failed.splice(0));
    if (chosen().length) load();
    show();
  }

  // Safari throws when the address changes too often, so it follows the results and never holds them up.
  form.addEventListener("input", () => {
    returning = null;
    update();
    const query = String(new URLSearchParams(chosen()));
    history.replaceState(null, "", query ? `?${query}` : location.pathname);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    update();
  });

  /** The list is drawn after the page has loaded, too late for the browser to find the reader's place in it. */
  function remember(at = document.activeElement) {
    const focus = [...part("results").children].findIndex((item) => item.contains(at));
    if (found.length && !returning) history.replaceState({ shown, top: scrollY, focus }, "");
  }
  part("results").addEventListener("click", (event) => remember(event.target));
  for (const event of ["scrollend", "beforeunload"]) addEventListener(event, () => remember());
  part("more").addEventListener("click", () => {
    shown += PAGE;
    show();
    part("results").children[shown - PAGE].querySelector("a").focus();
    remember();
  });

  // Downloading what the filters leave. Beside each file is a script that holds it paper by paper.

  window.broadsheetExport = (name, head, parts, glue, tail) => {
    const save = () => {
      if (loading) return setTimeout(save, REDRAW_MS);
      if (failed.length) return;
      const text = head + found.map((paper) => parts[paper.path]).join(glue) + tail;
      const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
    };
    save();
  };
  for (const link of document.querySelectorAll("[data-downloads] a")) {
    link.addEventListener("click", (event) => {
      if (!chosen().length) return;
      event.preventDefault();
      const script = Object.assign(document.createElement("script"), { src: `${link.href}.js` });
      script.onerror = () => (part("status").textContent = "The download failed. Check your connection and try again.");
      document.head.append(script);
    });
  }

  for (const [name, value] of new URLSearchParams(location.search)) {
    const control = form.elements.namedItem(name);
    if (control) control.value = value;
    if (control?.selectedIndex < 0) control.selectedIndex = 0;
  }
  update();
  if (searching && !returning) form.elements.q.focus();
})();
