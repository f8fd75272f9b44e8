const english = `
  a about after again all also am an and any are as at be because been before being between both but
  by can could did do does doing done each else for from had happen happens has have he her here his
  how i if in into is it its just let may me might must my no not of off on one only onto or other
  others our out over s shall she should so some something such t than that the their them then there
  these they this those through to too under until up us very via was we were what when where whether
  which while who whose why will with within without would yet you your`;

/** Keywords and basic types, which nearly every declaration of some language has. */
const declarations = `
  abstract args async bool boolean class cls const crate def dyn export extends final fn func function
  impl implements int kwargs mut none override private protected pub public readonly return returns self
  static str string struct throws val var void`;

const toSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Words of a sentence that say nothing of its subject. */
export const stopWords = toSet(english);
export const declarationWords = toSet(declarations);
