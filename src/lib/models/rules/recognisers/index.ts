import type { Recogniser } from "../recogniser.ts";
import { addressChains } from "./address-chains.ts";
import { addresses } from "./addresses.ts";
import { ages } from "./ages.ts";
import { bareNumbers } from "./bare-numbers.ts";
import { cuedNumbers, userNames } from "./cued-numbers.ts";
import { dates } from "./dates.ts";
import { describedNames } from "./described-names.ts";
import { facilities } from "./facilities.ts";
import { codedNames, fullNames } from "./full-names.ts";
import { initials } from "./initials.ts";
import { emails, networkAddresses, urls } from "./internet.ts";
import { introducedNames } from "./introduced-names.ts";
import { otherScripts } from "./other-scripts.ts";
import { phones } from "./phones.ts";
import { properNouns } from "./proper-nouns.ts";
import { repeats } from "./repeats.ts";
import { branches, restOfNames } from "./rest-of-names.ts";
import { sites } from "./sites.ts";
import { streets } from "./streets.ts";
import { titledNames } from "./titled-names.ts";
import { towns } from "./towns.ts";

/** By the name that each gives its spans, in the order in which they run. */
export const RECOGNISERS: Record<string, Recogniser> = {
  email: emails,
  url: urls,
  "network address": networkAddresses,
  phone: phones,
  "number after a cue": cuedNumbers,
  "user name": userNames,
  "long number": bareNumbers,
  date: dates,
  age: ages,
  street: streets,
  address: addresses,
  "address of any country": addressChains,
  town: towns,
  facility: facilities,
  site: sites,
  "name after a title": titledNames,
  "name after a cue": introducedNames,
  "name before a cue": describedNames,
  "full name": fullNames,
  "coded name": codedNames,
  initials,
  "other script": otherScripts,
  "proper noun": properNouns,
  "rest of a name": restOfNames,
  "town of a facility": branches,
  repeat: repeats,
};
