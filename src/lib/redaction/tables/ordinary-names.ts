import { wordSet } from "../words.ts";

/** Names of people and towns that notes also use as words. In small letters, one of these is a name only beside a title or another name. */
export const ORDINARY_NAMES = wordSet(`al am amber an angel april art ash august autumn back bacon bail baker ball
  banks barber bath beach bean bear beard beer bell berry best bill bird bishop black bland blood blue blunt bond bone
  book booth born bowel box branch brain bridge bright brown buck bull burn burns bush butler call can cannon carpenter
  carter case cash chance chase cherry chest child childs chin chip christian church clay cliff close cold cook cope
  cotton couch crane cross crystal daily daisy dale dark dawn day dean dear do dose dot down drew drinkwater dye early
  east elder english faith fall fast feather fair farmer field fields fine fish fisher flood flowers foot ford forest
  foster fox frank free french friend frost fry gain garden gates gay gene ginger glass go gold golden good grace
  grant grave graves gray green grey gross guy ha hair hall hand hardy harm hazel he head heart her high hill him ho
  holder holiday honey hood hook hope horn house hunt hunter in iris ivy jack joy judge june just key kin king knee
  knight lake lamb lance lane large law lay lead lemon light line lip little lo lock long lord love low ma major man
  mann march mark marks marsh mass max may me miles miller min minor moody moon moss much my nail near new no noble
  noon north nurse oh olive on or page pain park parks pat patch patient payne peace pearl penny pepper person pick
  pike pink pool poor pope porter post pound power powers price prior quick race ray read reed rest rice rich ring
  river rob rock rod root rose round ruby rush rusty sage said salt sand sandy say sharp she shin short shoulder
  silver sly small smart snow so son soon south spring stable stain star steel stern still stone stout strange street
  strong sue summer sun swan sweet tan tanner to toe tongue trim true turner van victor violet wade wait walker wall
  ward warm waters weeks weight well wells west white wild will winter wise wolf wood woods wright yang you young
  alliance center central commerce independence liberty media mobile normal orange reading superior surprise union`);

/** What a column of names or places holds in want of one. */
export const NOT_IDENTIFYING = wordSet(`unknown unk none na nil null other self home homeless yes no true false y n
  not given provided stated available applicable declined refused anonymous baby boy girl twin infant newborn male female
  patient pt mother father wife husband spouse son daughter ii iii iv np pa mbbs nursing staff team clinic`);
