import { counting, NUMBER_WORDS, SCALE_WORDS } from "./number-words.ts";

/** Numbers as English, Spanish, Portuguese, French, German and Italian speakers spell them, without accents. */
export const SPELLED_NUMBERS: ReadonlyMap<string, number> = new Map([
  ...NUMBER_WORDS,
  ...SCALE_WORDS,
  ...counting("uno|una|un|um|uma|une|ein|eine|eins dos|dois|duas|deux|zwei|due tres|trois|drei|tre", 1, 1),
  ...counting(
    "cuatro|quatro|quatre|vier|quattro cinco|cinq|funf|cinque seis|sechs|sei siete|sete|sept|sieben|sette",
    4,
    1,
  ),
  ...counting("ocho|oito|huit|acht|otto nueve|nove|neuf|neun diez|dez|dix|zehn|dieci once|onze|elf|undici", 8, 1),
  ...counting(
    "doce|doze|douze|zwolf|dodici trece|treze|treize|tredici catorce|catorze|quatorze quince|quinze|quindici",
    12,
    1,
  ),
  ...counting("dieciseis|dezesseis|seize|sedici diecisiete|dezessete dieciocho|dezoito diecinueve|dezenove", 16, 1),
  ...counting("veinte|veinti|vinte|vingt|zwanzig|venti treinta|trinta|trente|dreißig|trenta", 20, 10),
  ...counting("cuarenta|quarenta|quarante|vierzig|quaranta cincuenta|cinquenta|cinquante|funfzig|cinquanta", 40, 10),
  ...counting("sesenta|sessenta|soixante|sechzig|sessanta setenta|siebzig|settanta", 60, 10),
  ...counting("ochenta|oitenta|quatrevingt|quatrevingts|achtzig|ottanta noventa|neunzig|novanta", 80, 10),
  ...counting("cien|ciento|cientos|cem|cento|centos|cent|cents|hundert duzentos trezentos", 100, 100),
  ...counting("quinientos|quinhentos", 500, 0),
  ...counting("setecientos", 700, 0),
  ...counting("mil|mille|mila|tausend", 1e3, 0),
  ...counting("millon|millones|milhao|milhoes|millions|millionen|milione|milioni", 1e6, 0),
  // The "and" inside a number adds nothing.
  ...counting("y|e|et|und", 0, 0),
  ...counting("一 二|两 三 四 五 六 七 八 九 十", 1, 1),
  ...Object.entries({ 百: 100, 千: 1e3, 万: 1e4, 萬: 1e4, 만: 1e4, 億: 1e8, 亿: 1e8 }),
]);
