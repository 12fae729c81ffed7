import { strToU8, zipSync } from "fflate";

const cell = (value, address) =>
  typeof value === "number"
    ? `<c r="${address}"><v>${value}</v></c>`
    : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;

const sheetData = (rows) =>
  rows
    .map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((value, column) => cell(value, `${"ABCDEFGH"[column]}${row + 1}`)).join("")}</row>`,
    )
    .join("");

/** An .xlsx file from sheets by name, each given as rows or as the XML of its rows. */
export function workbook(sheets) {
  const names = Object.keys(sheets);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";
  const parts = {
    "xl/workbook.xml": `<workbook><sheets>${names.map((name, n) => `<sheet name="${name}" r:id="r${n}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, n) => `<Relationship Id="r${n}" Type="${type}" Target="worksheets/${n}.xml"/>`).join("")}</Relationships>`,
  };
  for (const [n, rows] of Object.values(sheets).entries()) {
    const data = typeof rows === "string" ? rows : sheetData(rows);
    parts[`xl/worksheets/${n}.xml`] = `<worksheet><sheetData>${data}</sheetData></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
