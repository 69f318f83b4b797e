/** The words of the rules and strategy page. */
import { term } from "../../app/terms";
import { capitalised } from "../../app/words";

export interface Topic {
  title: string;
  paragraphs: string[];
  example?: { cards: { card: string; caption?: string; ringed?: boolean }[]; text: string };
  /** Each row is a case and what comes of it. */
  rows?: [string, string][];
  /** The theme of the puzzles that practise it. */
  theme?: string;
}

/** A trick from its cards in the order of play, South leading. */
const trick = (cards: string, winner: string) =>
  cards.split(" ").map((card, place) => ({
    card,
    caption: ["South", "West", "North", "East"][place],
    ringed: card === winner,
  }));

const hand = (cards: string, counted: string) =>
  cards.split(" ").map((card) => ({ card, ringed: counted.includes(card) }));

export const rules = (): Topic[] => [
  {
    title: "The aim",
    paragraphs: [
      `Four people play, and those who sit opposite are partners. Each gets 13 cards, and says how many ${term("tricks")} they expect to win. A side scores by keeping its word, and the first to 500 points wins.`,
      "These are the Classic rules. At any table, the book button lists the rules in force.",
    ],
  },
  {
    title: term("Tricks"),
    paragraphs: [
      `The player on the dealer's left leads a card, and the others add one each, clockwise. You must follow suit: play the suit that was led, if you have it. The highest card of that suit takes the ${term("trick")}, with aces high, and whoever played it leads next.`,
    ],
    example: {
      cards: trick("H9 HK H4 CA", "HK"),
      text: "West's king wins. East had no hearts, and the ace of another side suit counts for nothing.",
    },
  },
  {
    title: capitalised(term("trump_cards")),
    paragraphs: [
      `When you cannot follow suit, you may play anything. Spades are ${term("trump_cards")}: if a ${term("trick")} holds any, the highest spade takes it.`,
      "You may not lead a spade until someone has played one on another suit, which breaks spades, or until you hold nothing else.",
    ],
    example: {
      cards: trick("DA D7 D3 S2", "S2"),
      text: "East has no diamonds, so the smallest spade beats the ace.",
    },
  },
  {
    title: "Bids",
    paragraphs: [
      `Before the first ${term("trick")}, everyone bids once, starting on the dealer's left. Your bid and your partner's add up to your side's contract, and it does not matter which of you takes the ${term("tricks")}.`,
      `A bid of none is nil: a promise to lose every ${term("trick")} yourself. Blind nil is the same promise, made before you see your cards.`,
    ],
  },
  {
    title: "The score",
    paragraphs: [
      `A side that falls short of its contract is set. A ${term("trick")} beyond the contract is a bag. A nil is scored apart from the partner's bid, and the ${term("tricks")} of a failed nil are bags that do not help the contract.`,
      "When a hand ends with a side on 500 or more, the higher score wins. A tie plays on.",
    ],
    rows: [
      ["Contract made", `+10 a ${term("trick")} bid`],
      ["Contract set", `−10 a ${term("trick")} bid`],
      ["Each bag", "+1"],
      ["Every tenth bag", "−100"],
      ["Nil", "+100 or −100"],
      ["Blind nil", "+200 or −200"],
    ],
  },
];

export const strategy = (): Topic[] => [
  {
    title: "Count your bid",
    paragraphs: [
      `Go through your hand three times. First, high cards: an ace is a ${term("trick")}, and a king with a card beside it is most of one. Second, long spades: each after your third is likely to win. Third, short suits: with one card or none in a suit, a spare spade can ${term("trump")} it.`,
      `Between two bids, take the lower. One ${term("trick")} too many costs little, and one too few costs the whole contract.`,
    ],
    example: {
      cards: hand("SA S9 S4 HK H8 CQ CT C6 C5 C2 DA D7 D3", "SA HK DA"),
      text: "Two aces and a guarded king, with no long spade and no short suit: bid 3.",
    },
    theme: "bidding",
  },
  {
    title: "Make your contract",
    paragraphs: [
      `Take your aces and kings in the side suits early, while everyone can still follow. Win as cheaply as you can, and leave a ${term("trick")} to a partner who already has it. Play off a short suit, so that your small spades have something to ${term("trump")}.`,
      "Notice what falls. Once the ace and king are gone, your queen is the master card.",
    ],
    theme: "making",
  },
  {
    title: "Set the opponents",
    paragraphs: [
      `Add up all four bids. When they come to 12 or more, there is hardly a ${term("trick")} to spare, so each extra one that you take may set the other side. That swing is worth far more than the bags cost.`,
    ],
    theme: "setting",
  },
  {
    title: "Shed bags",
    paragraphs: [
      `When the bids come to 10 or fewer, someone must take the spare ${term("tricks")}. Once your contract is safe, let it be them: play just under the winning card, and throw high cards away when you cannot follow.`,
    ],
    theme: "bags",
  },
  {
    title: "Make a nil",
    paragraphs: [
      "Nil needs few and low spades, and low cards in every long suit. A high card is fairly safe with three small ones beneath it. In play, use the highest card that still loses, and discard your most dangerous card at the first chance.",
    ],
    example: {
      cards: hand("S4 S2 H9 H7 H6 H3 CJ C9 C6 C4 D8 D5 D2", ""),
      text: "Two tiny spades, and a card in every suit that can lose: bid nil.",
    },
    theme: "nil",
  },
  {
    title: "Cover your partner's nil",
    paragraphs: [
      `Lead your high cards, so that your partner can drop theirs underneath, and lead suits that they have run out of. If they are winning a ${term("trick")}, overtake or ${term("trump")} it. A few bags are a small price for 100 points.`,
    ],
    theme: "covering",
  },
  {
    title: "Attack their nil",
    paragraphs: [
      "Lead low, and stay under the nil bidder's card whenever it is winning. Keep your twos and threes for late in the hand, when their partner has no high cards left to cover with.",
    ],
    theme: "attacking",
  },
  {
    title: "Play to the score",
    paragraphs: [
      "Far ahead, bid only what is safe and watch your bags. Far behind, a safe bid just loses slowly: that is the time for a bold contract or a doubtful nil.",
    ],
  },
];

export const mistakes = (): Topic[] => [
  {
    title: `1. Taking a ${term("trick")} from your partner`,
    paragraphs: [
      `Your side gets the ${term("trick")} either way. If your partner's card is going to win, play your lowest, and never ${term("trump")} it. Before every card, ask who is winning.`,
    ],
    theme: "making",
  },
  {
    title: "2. Bidding only your aces",
    paragraphs: [
      `A fourth and a fifth spade win ${term("tricks")} however small they are, and so does a spare spade beside a short suit. Leave them out of your bid and they score 1 point instead of 10, and bring the bag penalty nearer.`,
    ],
    theme: "bidding",
  },
  {
    title: "3. Saving an ace too long",
    paragraphs: [
      `By the third round of a side suit, somebody has usually run out and will ${term("trump")} it. Take the aces and kings that you counted while everyone can still follow.`,
    ],
    theme: "making",
  },
  {
    title: "4. Winning on after the bid is made",
    paragraphs: [
      `Count your side's ${term("tricks")} after each one. Once you have enough, and cannot set the others, every further ${term("trick")} is a bag: get rid of your high cards under higher ones.`,
    ],
    theme: "bags",
  },
  {
    title: "5. Forgetting a nil",
    paragraphs: [
      "A nil is worth more than most contracts, so it changes the whole hand. Play high in front of your partner's nil, and low in front of an opponent's.",
    ],
    theme: "covering",
  },
];

export const questions = (): Topic[] => [
  {
    title: `Must I ${term("trump")} when I cannot follow?`,
    paragraphs: [
      "No. You may play any card, and you never have to beat the winning one. The only duty is to follow suit when you can.",
    ],
  },
  {
    title: "Why can't I lead a spade?",
    paragraphs: [
      "Spades are not broken yet: nobody has played one on another suit. If you hold nothing but spades, you may lead one anyway.",
    ],
  },
  {
    title: "I took fewer than I bid. Why did we score?",
    paragraphs: [
      `Only your side's total counts. If you bid 4 and your partner 3, any seven ${term("tricks")} between you make the contract.`,
    ],
  },
  {
    title: "Why did we lose 100 after making our bid?",
    paragraphs: [
      "Either a nil failed, or your side reached ten bags. Bags carry over from hand to hand, and the summary after each hand shows the sum line by line.",
    ],
  },
  {
    title: "My partner's nil has failed. What now?",
    paragraphs: [
      `Stop covering, and make your own bid. In Classic their ${term("tricks")} do not help it, and each one is a bag.`,
    ],
  },
  {
    title: "Do the bots see my cards?",
    paragraphs: [
      "No. A bot, like the coach, is given only its own cards and what the whole table has seen. Every deal is fixed before the game starts, and you can check that when it ends.",
    ],
  },
  {
    title: "My family plays it differently. Who is right?",
    paragraphs: [
      "Both. Spades has many house rules, such as jokers, a least bid and bidding as a team. Choose or customise them when you start a game.",
    ],
  },
];
