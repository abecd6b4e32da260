/**
 * The sounds of a family of languages, as words parted by spaces, commonest first; `-` is no sound.
 * A root is an onset and a vowel, then perhaps a link and another vowel. An ending closes it.
 */
export interface Sounds {
  onsets: string;
  vowels: string;
  /** Consonants between two vowels. */
  links: string;
  /** Consonants that may close a root. */
  codas: string;
  townEndings: string;
  landEndings: string;
  waterEndings: string;
}

export const FAMILIES: readonly Sounds[] = [
  {
    // Fells and fjords
    onsets: 'h s v t b r sk st g k n br f th - tr sv',
    vowels: 'a o e i u ei y au ø',
    links: 'r l v n rn ld nd st g',
    codas: 'r l n rn ld nd s m k lm',
    townEndings: 'vik heim stad by dal nes borg holm sund fors ey',
    landEndings: 'mark gard land heim rike',
    waterEndings: 'a elv en na',
  },
  {
    // Vineyards and harbours
    onsets: 'c v m s t l p b r - f br tr g',
    vowels: 'a e o i a u',
    links: 'r l n v s nt ll rr sc rt nd',
    codas: 'r l n s t v nz ll rc',
    townEndings: 'a o ena ino ara ento ola ica ese ano ona',
    landEndings: 'ia ana oria enza ania',
    waterEndings: 'o a io one ere',
  },
  {
    // Hedgerows and downs
    onsets: 'w h b - c d m r st br th l f sh cr',
    vowels: 'a e i o e ea u ai',
    links: 'l r d nd ll v th',
    codas: 'l n r m ld th sh rn ck st d',
    townEndings: 'ton ford wick by ham mere stow bury well leigh worth combe',
    landEndings: 'shire mark ia land mere',
    waterEndings: 'e en el ey er',
  },
  {
    // Wells and caravans
    onsets: 'k m s z h t b - q d sh j r kh n',
    vowels: 'a a i u a e',
    links: 'r h m z b l sh d hr sr',
    codas: 'r m n sh z d b l h s',
    townEndings: 'ah an ir abad un im ara at iya esh',
    landEndings: 'estan ara ar iyah and',
    waterEndings: 'a ud ab ir',
  },
  {
    // Birch woods and river plains
    onsets: 'v k z d b r m l s gr br dr t p sl -',
    vowels: 'o e a i o u',
    links: 'r l v d sn zh n br t',
    codas: 'r l n v d sh z m t',
    townEndings: 'ov grad ica in sk ovo ets any ava ec',
    landEndings: 'ovia ia avia esk ina',
    waterEndings: 'a va na ra ica',
  },
  {
    // Reefs and outriggers
    onsets: 'k m t h n l p r w - v',
    vowels: 'a o u i e a ai',
    links: 'n k l h m r t ng p',
    codas: 'n k l h m r t',
    townEndings: 'a oa ui ani ea iki ua ono ahi',
    landEndings: 'anui oa aki ua onga',
    waterEndings: 'ai awa u ia',
  },
  {
    // Glens and standing stones
    onsets: 'c d g b m - t l br gl dr k r p',
    vowels: 'a e o i y ae u ai',
    links: 'r n l nn rr dr v ll',
    codas: 'r n l nn rr dd th ch m',
    townEndings: 'och an wyn ach ith more oe agh ock is',
    landEndings: 'edd ion yr ain wen',
    waterEndings: 'y on wy e an',
  },
  {
    // Colonnades and olive groves
    onsets: 'k th m p - l d s n t ph kr h',
    vowels: 'e a o i y e',
    links: 'r l n th s nd k ss m',
    codas: 'r l n th s nth k m d',
    townEndings: 'os is on ia ai ene ossa ope ara eia',
    landEndings: 'ia is aea onia eia',
    waterEndings: 'os on eus as',
  },
  {
    // Grass seas and felt tents
    onsets: 'k t b - s ch y d kh m z',
    vowels: 'a u o e ü i a',
    links: 'r l g t rg lt nd y',
    codas: 'r l n k z sh t g',
    townEndings: 'kent an tai ul uk bek gar li tau',
    landEndings: 'ai istan or gan um',
    waterEndings: 'su ol un im',
  },
  {
    // Terraces and temple bells
    onsets: 'k s t m n h y - sh r ch',
    vowels: 'a i o u e a',
    links: 'k r n m s t z d g',
    codas: 'k r n m s t z g',
    townEndings: 'a ari ono ama eki ura ato ime ai',
    landEndings: 'ara ino ai ei oshi',
    waterEndings: 'awa e ino u',
  },
  {
    // Lakes and long winters
    onsets: 'k v h t s l r p m j - n',
    vowels: 'a i o u e ä uo aa',
    links: 'l r v kk ll rv nt m',
    codas: 'l r n s v kk tt m',
    townEndings: 'a ola inen io ala ama e ela sto',
    landEndings: 'ia maa ola anta',
    waterEndings: 'a o jo i',
  },
  {
    // Baobabs and red earth
    onsets: 'k m b t s n z d w l g -',
    vowels: 'a u o e i a',
    links: 'mb nd l ng r s w z',
    codas: 'mb nd l ng r s z b',
    townEndings: 'a we ala ongo esi u ani ele oko',
    landEndings: 'anda ara ali ongo ia',
    waterEndings: 'ezi a u ola',
  },
];
