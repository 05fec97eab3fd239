export { glovePass } from "./glove";
export { skipGramPass } from "./skipgram";
