// Search, and the library's filters. Both read the index in search/, which is loaded at first use.
(() => {
  "use strict";

  const PAGE = 30;
  const SNIPPET = 240;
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
  let shown = PAGE;

  // Text

  const PLAIN = { ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", æ: "ae", œ: "oe", ı: "i", ß: "ss", ς: "σ" };
  // These scripts put no spaces between words, so a term may start anywhere.
  const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

  /** Lower-case words without accents or punctuation, each after a space. */
  function fold(text) {
    if (/^[ -~\xa0·]*$/.test(text)) return " " + text.toLowerCase().replaceAll("'", "").replace(/[^a-z0-9+#]+/g, " ");
    const bare = text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f'’]/g, "");
    const latin = bare.replace(/[øłđðþæœıßς]/g, (letter) => PLAIN[letter]);
    return " " + latin.replace(/[^\p{L}\p{M}\p{N}+#]+/gu, " ").replace(/(?<=[^ -~])(?=[a-z0-9])/g, " ");
  }

  function termsOf(query) {
    // An arXiv id is indexed bare, and pasted with its address and version.
    const bare = query.replace(/(?:\S*arxiv(?:\.org\/\w+\/|:))?(\d{4}\.\d{4,5})(?:v\d+)?(?:\.pdf)?/gi, "$1");
    return fold(bare).split(" ").filter(Boolean).map((word) => (UNSPACED.test(word) ? word : " " + word));
  }

  // The index

  window.broadsheetIndex = (batch) => {
    for (const record of batch) {
      if (record.kind === "story") stories.set(record.path, record);
      if (searching) {
        record.inTitle = fold(record.title) + " ";
        record.inCredit = fold(`${record.credit} ${record.names ?? ""}`) + " ";
        record.inText = fold(record.text) + " ";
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

  /** Zero unless every term starts a word. A title counts for most, and a whole word or phrase for more. */
  function relevance(record, terms, phrase) {
    let total = 0;
    for (const term of terms) {
      if (record.inTitle.includes(term)) total += record.inTitle.includes(term + " ") ? 6 : 4;
      else if (record.inCredit.includes(term)) total += record.inCredit.includes(term + " ") ? 5 : 2;
      else if (record.inText.includes(term)) total += 1;
      else return 0;
    }
    return total + (record.inTitle.includes(phrase) ? 2 : 0);
  }

  let last = { query: "", searched: 0, matched: [] };

  /** Typing on can only narrow a search, so the records that have already failed are not read again. */
  function candidates(query) {
    return query.startsWith(last.query) ? last.matched.concat(records.slice(last.searched)) : records;
  }

  /** A story is also found through its papers, and comes just after the one that matched. */
  function search(terms) {
    if (!terms.length) return [];
    const [query, phrase, scores, matched] = [terms.join("|"), terms.join(""), new Map(), []];
    for (const record of candidates(query)) {
      const score = relevance(record, terms, phrase);
      if (!score) continue;
      matched.push(record);
      scores.set(record, score);
      const story = stories.get(record.story);
      if (story && !(scores.get(story) >= score)) scores.set(story, score - 0.5);
    }
    last = { query, searched: records.length, matched };
    return [...scores].sort((a, b) => b[1] - a[1]).map(([record]) => record);
  }

  function narrow({ method, year, code, sort }) {
    const found = records.filter(
      (paper) =>
        (!method || paper.methods.includes(method)) &&
        (!year || String(paper.year) === year) &&
        (!code || paper.code === (code === "yes")),
    );
    const met = (paper) => (paper.score ? paper.score[0] : -1);
    const share = (paper) => (paper.score ? paper.score[0] / paper.score[1] : -1);
    if (sort === "met") found.sort((a, b) => met(b) - met(a) || share(b) - share(a));
    if (sort === "share") found.sort((a, b) => share(b) - share(a) || met(b) - met(a));
    return found;
  }

  // Showing. Scan text reaches the page only as text nodes.

  const matches = (word, terms) => terms.some((term) => fold(word).includes(term));

  function fill(element, text, terms) {
    const pieces = text.split(/([\p{L}\p{M}\p{N}]+)/u).map((piece, place) => {
      if (place % 2 === 0 || !matches(piece, terms)) return piece;
      return Object.assign(document.createElement("mark"), { textContent: piece });
    });
    element.replaceChildren(...pieces);
  }

  /** The stretch of text around the first word that matched. */
  function snippet(text, terms) {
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
    fill(part("credit", item), record.credit, terms);
    fill(part("text", item), snippet(record.text, terms), terms);
    if (!record.code) part("code", item).remove();
    if (record.score) {
      const [met, applicable] = record.score;
      item.querySelector("path + path").setAttribute("d", `M0 .5h${met / applicable}`);
      part("score", item).firstChild.textContent = `${met} of ${applicable}`;
    } else {
      item.querySelector("svg").remove();
      part("score", item).textContent = record.kind === "paper" ? "Not audited" : "";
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
    const terms = termsOf(choices.q ?? "");
    const found = !active ? [] : searching ? search(terms) : narrow(choices);
    // Rows that are drawn again as the index arrives would lose the reader's focus.
    const visible = found.slice(0, shown);
    const drawing = String([terms, visible.map((record) => record.path)]);
    if (drawing !== drawn) part("results").replaceChildren(...visible.map((record) => row(record, terms)));
    drawn = drawing;
    part("status").textContent = active ? summary(found.length) : "";
    part("more").hidden = found.length <= shown;
    part("unfiltered").hidden = active;
    shownAt = performance.now();
  }

  function update() {
    shown = PAGE;
    unloaded.push(...failed.splice(0));
    if (chosen().length) load();
    show();
  }

  // Safari throws when the address changes too often, so it follows the results and never holds them up.
  form.addEventListener("input", () => {
    update();
    const query = String(new URLSearchParams(chosen()));
    history.replaceState(null, "", query ? `?${query}` : location.pathname);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    update();
  });
  part("more").addEventListener("click", () => {
    shown += PAGE;
    show();
    part("results").children[shown - PAGE].querySelector("a").focus();
  });

  for (const [name, value] of new URLSearchParams(location.search)) {
    const control = form.elements.namedItem(name);
    if (control) control.value = value;
    if (control?.selectedIndex < 0) control.selectedIndex = 0;
  }
  update();
})();
