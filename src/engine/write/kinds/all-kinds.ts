import { ACTIONS } from "./data/actions.ts";
import { BODY } from "./data/body.ts";
import { EVERYDAY } from "./data/everyday.ts";
import { FOOD } from "./data/food.ts";
import { HOME } from "./data/home.ts";
import { LEARNING } from "./data/learning.ts";
import { LIFE } from "./data/life.ts";
import { MONEY } from "./data/money.ts";
import { TECH } from "./data/tech.ts";
import { TRAVEL } from "./data/travel.ts";
import { WORK } from "./data/work.ts";
import type { Kind } from "./kind.ts";

export const KINDS: readonly Kind[] = [
  ACTIONS,
  EVERYDAY,
  FOOD,
  BODY,
  MONEY,
  WORK,
  TECH,
  HOME,
  LIFE,
  TRAVEL,
  LEARNING,
].flat();
