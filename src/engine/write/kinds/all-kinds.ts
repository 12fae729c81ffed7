import { ACTIONS } from "./data/actions.ts";
import { APPLIANCES } from "./data/appliances.ts";
import { APPS } from "./data/apps.ts";
import { ARTS } from "./data/arts.ts";
import { ASPECTS } from "./data/aspects.ts";
import { BABIES } from "./data/babies.ts";
import { BEAUTY } from "./data/beauty.ts";
import { BORROWING_AND_BILLS } from "./data/borrowing-and-bills.ts";
import { BUILDING_AND_DECOR } from "./data/building-and-decor.ts";
import { BUSINESS } from "./data/business.ts";
import { BUSINESS_SOFTWARE } from "./data/business-software.ts";
import { CAREERS } from "./data/careers.ts";
import { CARS } from "./data/cars.ts";
import { COMMUNICATION } from "./data/communication.ts";
import { COOKING } from "./data/cooking.ts";
import { CRAFTS } from "./data/crafts.ts";
import { CREATORS } from "./data/creators.ts";
import { CULTURE } from "./data/culture.ts";
import { EQUIPMENT } from "./data/equipment.ts";
import { EVERYDAY } from "./data/everyday.ts";
import { FITNESS } from "./data/fitness.ts";
import { FOOD_AND_DRINK } from "./data/food-and-drink.ts";
import { GADGETS } from "./data/gadgets.ts";
import { GARDEN_AND_FARM } from "./data/garden-and-farm.ts";
import { GEAR } from "./data/gear.ts";
import { GROWING } from "./data/growing.ts";
import { HEALTH } from "./data/health.ts";
import { HOME_UPKEEP } from "./data/home-upkeep.ts";
import { HOUSE_JOBS } from "./data/house-jobs.ts";
import { HOUSEWORK } from "./data/housework.ts";
import { INSURANCE } from "./data/insurance.ts";
import { KITCHEN_GEAR } from "./data/kitchen-gear.ts";
import { KITCHEN_JOBS } from "./data/kitchen-jobs.ts";
import { LAW_AND_PROPERTY } from "./data/law-and-property.ts";
import { LEARNING } from "./data/learning.ts";
import { LIFTING } from "./data/lifting.ts";
import { MANAGING } from "./data/managing.ts";
import { MARKETING } from "./data/marketing.ts";
import { MATERIALS } from "./data/materials.ts";
import { MIND } from "./data/mind.ts";
import { ONLINE_SAFETY } from "./data/online-safety.ts";
import { OUTDOORS } from "./data/outdoors.ts";
import { PANTRY } from "./data/pantry.ts";
import { PARENTING } from "./data/parenting.ts";
import { PETS } from "./data/pets.ts";
import { RELATIONSHIPS } from "./data/relationships.ts";
import { SAVING_AND_INVESTING } from "./data/saving-and-investing.ts";
import { SCIENCE_AND_CULTURE } from "./data/science-and-culture.ts";
import { SELLING } from "./data/selling.ts";
import { SOFTWARE } from "./data/software.ts";
import { SPORTS } from "./data/sports.ts";
import { STYLE } from "./data/style.ts";
import { TECHNIQUES } from "./data/techniques.ts";
import { TRAVEL } from "./data/travel.ts";
import { VISUAL_ARTS } from "./data/visual-arts.ts";
import { WELLNESS } from "./data/wellness.ts";
import type { Kind } from "./kind.ts";

export const KINDS: readonly Kind[] = [
  ACTIONS,
  APPLIANCES,
  APPS,
  ARTS,
  ASPECTS,
  BABIES,
  BEAUTY,
  BORROWING_AND_BILLS,
  BUILDING_AND_DECOR,
  BUSINESS,
  BUSINESS_SOFTWARE,
  CAREERS,
  CARS,
  COMMUNICATION,
  COOKING,
  CRAFTS,
  CREATORS,
  CULTURE,
  EQUIPMENT,
  EVERYDAY,
  FITNESS,
  FOOD_AND_DRINK,
  GADGETS,
  GARDEN_AND_FARM,
  GEAR,
  GROWING,
  HEALTH,
  HOME_UPKEEP,
  HOUSE_JOBS,
  HOUSEWORK,
  INSURANCE,
  KITCHEN_GEAR,
  KITCHEN_JOBS,
  LAW_AND_PROPERTY,
  LEARNING,
  LIFTING,
  MANAGING,
  MARKETING,
  MATERIALS,
  MIND,
  ONLINE_SAFETY,
  OUTDOORS,
  PANTRY,
  PARENTING,
  PETS,
  RELATIONSHIPS,
  SAVING_AND_INVESTING,
  SCIENCE_AND_CULTURE,
  SELLING,
  SOFTWARE,
  SPORTS,
  STYLE,
  TECHNIQUES,
  TRAVEL,
  VISUAL_ARTS,
  WELLNESS,
].flat();
