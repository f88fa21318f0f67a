"use strict";

// Sorts and filters the page's lists. Each item of a list is a <tbody>, whose tags the filter looks at.

const ITEMS_AT_FIRST = 50;
const collator = new Intl.Collator("en", { numeric: true });
const filter = document.querySelector("#filter");
const search = filter?.querySelector("input");
const selects = [...(filter?.querySelectorAll("select") ?? [])];
const choosers = [...document.querySelectorAll("[data-choose]")];
let isPrinting = false;

// macOS stores a Japanese name in another Unicode form than people type, and letters come in two widths.
const folded = (text) => text.normalize("NFKC").toLowerCase();
const formatted = (number) => number.toLocaleString("en");

// Makes a section's list sortable, and returns the function that draws it.
function enhance(section) {
  const table = section.querySelector("table");
  const output = section.querySelector("output");
  const more = section.querySelector(".more");
  const head = table.tHead;
  const headers = [...head.rows[0].cells];
  const ownSelects = selects.filter((select) => section.dataset.filters.split(" ").includes(select.name));
  const items = [...table.tBodies].map((element, rank) => ({
    element,
    rank,
    path: folded(element.querySelector("th").textContent),
    tags: element.dataset.tags.split("|"),
  }));
  let showsAll = false;

  function draw(all = showsAll) {
    showsAll = all;
    const text = search?.value.trim() ?? "";
    const words = folded(text).split(/\s+/);
    const chosen = ownSelects.filter((select) => select.value);
    const tags = chosen.map((select) => select.value);
    const matching = items.filter(
      (item) => tags.every((tag) => item.tags.includes(tag)) && words.every((word) => item.path.includes(word)),
    );
    const shown = showsAll || isPrinting ? matching : matching.slice(0, ITEMS_AT_FIRST);
    const rows = document.createDocumentFragment();
    table.replaceChildren(head);
    for (const item of shown) rows.append(item.element);
    table.append(rows);
    table.hidden = !matching.length;

    const terms = chosen.map((select) => select.selectedOptions[0].text).concat(text ? `“${text}” in the name` : []);
    const share = `${formatted(matching.length)} of ${formatted(items.length)} ${section.dataset.noun}`;
    output.value = terms.length ? `${share} match the filter: ${terms.join(", ")}.` : "";
    more.hidden = matching.length <= ITEMS_AT_FIRST;
    more.textContent = showsAll ? `Show the first ${ITEMS_AT_FIRST}` : `Show all ${formatted(matching.length)}`;
  }

  // Equal items stay in the report's order, which is worst first.
  function sortBy(header) {
    const isNumber = header.classList.contains("number");
    const descends = header.ariaSort ? header.ariaSort === "ascending" : isNumber;
    for (const item of items) {
      const text = item.element.rows[0].cells[header.cellIndex].textContent;
      item.key = isNumber ? Number(text.replace(/\D/g, "")) : text;
    }
    const compare = isNumber ? (a, b) => a - b : collator.compare;
    items.sort((a, b) => (descends ? -1 : 1) * compare(a.key, b.key) || a.rank - b.rank);
    for (const other of headers) other.removeAttribute("aria-sort");
    header.ariaSort = descends ? "descending" : "ascending";
    draw();
    header.querySelector("button").focus(); // drawing took the header out of the page for a moment
  }

  more.addEventListener("click", () => draw(!showsAll));
  for (const header of headers) header.addEventListener("click", () => sortBy(header));
  table.addEventListener("click", (event) => {
    const row = event.target.closest("tbody tr");
    const opener = row?.querySelector("[aria-expanded]");
    const isSelectingText = !event.target.closest("button") && !getSelection().isCollapsed;
    if (!opener || isSelectingText) return;
    row.nextElementSibling.hidden = opener.ariaExpanded === "true";
    opener.ariaExpanded = String(!row.nextElementSibling.hidden);
  });
  return draw;
}

const lists = [...document.querySelectorAll("section.list")].map(enhance);

// A new filter starts with the first items again, as drawing thousands at each key would be slow.
function applyFilter() {
  const tags = selects.map((select) => select.value);
  for (const chooser of choosers) chooser.ariaPressed = String(tags.includes(chooser.dataset.choose));
  if (filter) filter.querySelector("button").disabled = !search.value && !tags.some(Boolean);
  for (const draw of lists) draw(false);
}

function setPrinting(printing) {
  isPrinting = printing;
  for (const draw of lists) draw();
}

for (const chooser of choosers) {
  const tag = chooser.dataset.choose;
  const select = selects.find((select) => [...select.options].some((option) => option.value === tag));
  chooser.addEventListener("click", () => {
    if (!select) return;
    select.value = select.value === tag ? "" : tag;
    applyFilter();
    document.querySelector("#filter ~ .list .about")?.scrollIntoView({ block: "nearest" });
  });
}
filter?.addEventListener("input", applyFilter);
filter?.querySelector("button").addEventListener("click", () => {
  for (const control of [search, ...selects]) control.value = "";
  applyFilter();
  search.focus();
});
addEventListener("beforeprint", () => setPrinting(true));
addEventListener("afterprint", () => setPrinting(false));
matchMedia("print").addEventListener("change", (query) => setPrinting(query.matches));
addEventListener("pageshow", applyFilter); // going back in the browser restores the filter's fields
applyFilter();
document.body.classList.add("ready");
