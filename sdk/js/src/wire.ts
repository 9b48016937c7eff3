// Generated from openapi.yaml. Do not edit.

/** Put more of the pile's rank on it, in or out of turn. */
export type Add = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "add";
  /** Of one rank, in any order. */
  cards: string[];
};

/** What the `expert` bot would play, from this seat's knowledge. */
export type Advice = {
  /** The version of the game that it is for. */
  version: number;
  /** Whether the shares are an equilibrium. */
  exact: boolean;
  /** The likeliest first. Empty off turn. */
  advice: AdvisedMove[];
};

/** A legal move, and how often the expert would make it. */
export type AdvisedMove = {
  move: Move;
  /**
   * Format: double
   * From 0 to 1. The shares add up to 1.
   */
  share: number;
};

/** A bot took over a seat, or its player came back. */
export type AwayChanged = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "away_changed";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seat: number;
  away: boolean;
};

/** @internal */
/** Whether a bot is to play the seat. */
export type AwayRequest = {
  away: boolean;
};

/** Cover an open card of the pile. */
export type Beat = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "beat";
  /** @example QD */
  card: string;
  /** @example QD */
  target: string;
};

/** Claim that the table holds at least so many of a face. */
export type Bid = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "bid";
  count: number;
  /** Null: of some one kind. */
  face?: number | null;
};

/** A player opened or raised the bidding. */
export type BidMade = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "bid_made";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  /** Why a bot did this in a person's place. Null if none did. */
  stand_in?: StandIn | null;
  seat: number;
  count: number;
  face: number | null;
};

/** A profile that the caller has blocked. */
export type Block = {
  profile_id: string;
  name: string;
};

/** @internal */
/** The profiles that the caller has blocked, the latest first. */
export type BlockList = {
  blocks: Block[];
};

/** A card in the hand that is part of no legal move. */
export type BlockedCard = {
  /** @example QD */
  card: string;
  /** As an `illegal_move` gives it, or `game_over`. */
  reason: string;
  /** Why, in the caller's language. */
  detail: string;
};

/** @enum {string} */
export type BotLevel = "easy" | "normal" | "expert";

/** @internal */
/** Which bot sits down. */
export type BotRequest = {
  /** @default normal */
  level?: BotLevel;
  /** @default null */
  name?: string | null;
};

/** A game of Brede Mette, as one viewer sees it. */
export type BredeMetteGame = {
  /** Also the code that others join by. */
  id: string;
  status: Status;
  /** 1 at creation, and one more for each change. */
  version: number;
  /** Whether the creator chose dice or cards. */
  scripted: boolean;
  settings: Settings;
  /** By rising seat number. */
  players: Player[];
  /** The seats round the table. In the lobby, what `start` takes by default. */
  order: number[];
  /** The viewer's seat. Null for a spectator. */
  you: number | null;
  turn: Turn | null;
  result: Result | null;
  rematch_id: string | null;
  fairness: Fairness;
  series: Series;
  /** When a quick game stops waiting for people. */
  starts_at?: string | null;
  /** Whether the result changes ratings. */
  rated: boolean;
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  ruleset: "brede_mette";
  options: BredeMetteOptions;
  state: BredeMetteState | null;
  legal_moves: BredeMetteMove[];
};

export type BredeMetteMove = Lead | Add | Transfer | Beat | Exchange | Done | PickUp;

/** The house rules of Brede Mette. */
export type BredeMetteOptions = {
  /** @default attacker */
  transfer_to?: TransferTo;
};

/** One player's standing. */
export type BredeMetteSeat = {
  seat: number;
  card_count: number;
  out: boolean;
};

/** The table, as one viewer sees it. */
export type BredeMetteState = {
  trump: Suit;
  /** The stock's last card. Null once drawn. */
  upcard: string | null;
  /** With the upcard. */
  stock_count: number;
  discard_count: number;
  /** In the order of play. */
  seats: BredeMetteSeat[];
  /** The viewer's own, by rank. Null for a spectator. */
  hand: string[] | null;
  pile: PileCard[];
  /** Null between piles. */
  attacker: number | null;
  /** Null between piles. */
  defender: number | null;
};

/** Say what you threw: the truth, higher or lower. */
export type Call = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "call";
  /** Two dice read as a number, such as 53. Meyer is 21. */
  value: number;
};

/** The cup went on with a new call. */
export type CallMade = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "call_made";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  /** Why a bot did this in a person's place. Null if none did. */
  stand_in?: StandIn | null;
  seat: number;
  value: number;
};

/** A card from this seat's hand covered one of the pile. */
export type CardBeaten = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "card_beaten";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  /** Why a bot did this in a person's place. Null if none did. */
  stand_in?: StandIn | null;
  seat: number;
  /** @example QD */
  card: string;
  /** @example QD */
  target: string;
};

/** Cards from this seat's hand joined the pile. */
export type CardsAdded = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "cards_added";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  /** Why a bot did this in a person's place. Null if none did. */
  stand_in?: StandIn | null;
  seat: number;
  cards: string[];
};

/** A player was dealt their first cards. */
export type CardsDealt = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "cards_dealt";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seat: number;
  count: number;
  cards: string[] | null;
};

/** A hand was filled from the stock. */
export type CardsDrawn = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "cards_drawn";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seat: number;
  count: number;
  cards: string[] | null;
  /** The upcard, if it was the last of these cards. */
  upcard: string | null;
};

/** Cards from this seat's hand started a pile. */
export type CardsLed = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "cards_led";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  /** Why a bot did this in a person's place. Null if none did. */
  stand_in?: StandIn | null;
  seat: number;
  cards: string[];
  defender: number;
};

/** A legal move, in words. */
export type Choice = {
  move: Move;
  /** Short enough for a button: at most 24 characters. */
  label: string;
};

/** What a player can and cannot do now. */
export type Choices = {
  /** The version of the game that they are for. */
  version: number;
  /** One for each of `legal_moves`, in their order. */
  choices: Choice[];
  /** Empty in a game without cards. */
  blocked: BlockedCard[];
};

/** One hand at a lift. */
export type CountedHand = {
  seat: number;
  dice: number[];
  /** What it adds to the total. */
  share: number;
  stair: boolean;
};

/** A card from this seat's hand changed places with a cover. */
export type CoverExchanged = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "cover_exchanged";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  /** Why a bot did this in a person's place. Null if none did. */
  stand_in?: StandIn | null;
  seat: number;
  /** @example QD */
  card: string;
  /** @example QD */
  target: string;
  /** @example QD */
  taken_back: string;
};

/** The cup was lifted. */
export type CupLifted = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "cup_lifted";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  /** Why a bot did this in a person's place. Null if none did. */
  stand_in?: StandIn | null;
  lift: MeyerLift;
};

/** The cup went on unseen, with the same call. */
export type CupPassed = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "cup_passed";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  /** Why a bot did this in a person's place. Null if none did. */
  stand_in?: StandIn | null;
  seat: number;
  value: number;
};

/** All dice were shown and counted. */
export type CupsLifted = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "cups_lifted";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  /** Why a bot did this in a person's place. Null if none did. */
  stand_in?: StandIn | null;
  lift: SnydLift;
};

/** What happened in an app on one UTC day. A retry may have been counted twice. */
export type DayUsage = {
  /** Format: date */
  date: string;
  games_started: number;
  /** Of those that had started, on this day or before. */
  games_finished: number;
  profiles_created: number;
};

/** Cards chosen beforehand, for tests. The rest of the deck is shuffled. */
export type DeckScript = {
  /** The top of the deck. */
  deck: string[];
};

/** The deck was shuffled. */
export type DeckShuffled = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "deck_shuffled";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  /** The seat that is dealt to first, and leads. */
  first_hand: number;
  /** From the top. Given only with `reveal`. */
  deck: string[] | null;
};

/** How this session is notified. */
export type DeviceInfo = {
  /** The `applicationServerKey` to subscribe with. Null if the app has none. */
  web_push_key: string | null;
  /** Null if this session has no device. */
  kind: DeviceKind | null;
};

/** @enum {string} */
export type DeviceKind = "web" | "expo";

/** Each of these seats put one die away. */
export type DicePutAway = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "dice_put_away";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seats: number[];
};

/** Two dice were thrown under the cup. */
export type DiceRolled = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "dice_rolled";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  /** Why a bot did this in a person's place. Null if none did. */
  stand_in?: StandIn | null;
  seat: number;
  dice: number[] | null;
  value: number | null;
  /** Not even the roller saw them. */
  blind: boolean;
  /** Everyone saw them: a 32 that gives a rethrow or a toast. */
  shown: boolean;
};

/** Dice chosen beforehand, for tests. Chance takes over where they end. */
export type DiceScript = {
  /** Two for each Meyer throw; in Snyd, each hand in the order of play. */
  dice: number[];
};

/** Discard the beaten pile, and lead. */
export type Done = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "done";
};

/** @enum {string} */
export type EndReason = "played_out" | "stalemate" | "players_left" | "too_long" | "nobody_came";

/** Whose data the app should now erase too. */
export type ErasedProfile = {
  profile_id: string;
  external_id: string | null;
};

export type Event =
  | GameCreated
  | PlayerJoined
  | PlayerLeft
  | PlayerErased
  | TokenReplaced
  | HostChanged
  | AwayChanged
  | TableChanged
  | GameStarted
  | TurnStarted
  | TurnTimedOut
  | GameFinished
  | RematchCreated
  | FirstSeatDrawn
  | RoundStarted
  | DiceRolled
  | ToastRaised
  | CallMade
  | CupPassed
  | CupLifted
  | LifeLost
  | PlayersOut
  | OpeningRolled
  | HandRolled
  | BidMade
  | CupsLifted
  | DicePutAway
  | DeckShuffled
  | CardsDealt
  | TrumpTurned
  | CardsLed
  | CardsAdded
  | PileTransferred
  | CardBeaten
  | CoverExchanged
  | CardsDrawn
  | PileDiscarded
  | PilePickedUp;

/** @internal */
/** The events of some whole versions, in order. */
export type EventPage = {
  events: Event[];
  /** The next page's `after`. */
  last_version: number;
  has_more: boolean;
};

/** Cover a beaten card of the pile anew, and take its first cover back. */
export type Exchange = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "exchange";
  /** @example QD */
  card: string;
  /** @example QD */
  target: string;
};

/** A phone that Expo's service reaches. */
export type ExpoDevice = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  kind: "expo";
  /** The `data` of `getExpoPushTokenAsync`: `ExponentPushToken[…]`. */
  token: string;
  /**
   * As in `Accept-Language`, which is the default.
   * @default null
   */
  language?: string | null;
};

/** All that is kept about a profile, less its secrets and what others have said of it. */
export type Export = {
  profile: ManagedProfile;
  /** The id of each game that it has a seat in. */
  games: string[];
  /** The rows of each kind of record, with every value as text. */
  records: {
    [key: string]: {
      [key: string]: string;
    }[];
  };
  /** False if a kind has over 20,000, of which some are here. */
  complete: boolean;
};

/** What is needed to check the dice and cards afterwards. */
export type Fairness = {
  /** The SHA-256 of the secret's 32 bytes, in hex. */
  commitment: string;
  /** In hex, once a game with `reveal` has finished. */
  secret: string | null;
};

/** What is wrong with one part of a request. */
export type FieldError = {
  /** A JSON Pointer into the body, the query or the headers. */
  pointer: string;
  detail: string;
};

/** The first player was drawn by lot. */
export type FirstSeatDrawn = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "first_seat_drawn";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seat: number;
};

/** A friend, or someone who may become one. */
export type Friend = {
  profile_id: string;
  name: string;
  /** `asked` by the caller, or `asks` the caller. */
  state: FriendState;
};

/** @internal */
/** The caller's friends and requests, the latest first. */
export type FriendList = {
  friends: Friend[];
};

/** @enum {string} */
export type FriendState = "friend" | "asked" | "asks";

export type Game = MeyerGame | SnydGame | BredeMetteGame;

/** The table was opened, and the referee bound itself to a secret. */
export type GameCreated = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "game_created";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  commitment: string;
};

/** The game ended. */
export type GameFinished = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "game_finished";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  result: Result;
};

/** @internal */
/** Some of a profile's games. */
export type GamePage = {
  games: ListedGame[];
  /** The next page's `cursor`. Null on the last. */
  next_cursor: string | null;
};

/** Play began. From here on, every die and card is fixed. */
export type GameStarted = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "game_started";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  order: number[];
  /** What the host mixed into the game's chance. */
  seed: string | null;
  /** The digest of all the seeds, in hex. */
  seed_digest: string;
};

/** How to play under some options, in the caller's language. */
export type Guide = {
  sections: GuideSection[];
  /** Each type of move that these options allow. */
  moves: MoveHelp[];
};

/** One part of the rules. */
export type GuideSection = {
  title: string;
  text: string;
};

/** A player's dice were rolled for a new round. */
export type HandRolled = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "hand_rolled";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seat: number;
  count: number;
  dice: number[] | null;
};

/** The host left the lobby, and this seat took over. */
export type HostChanged = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "host_changed";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seat: number;
};

/** A lobby that a friend would like the caller to join. */
export type Invitation = {
  game_id: string;
  ruleset: string;
  by: Inviter;
  /** Format: date-time */
  created_at: string;
};

/** @internal */
/** The caller's open invitations, the newest first. */
export type InvitationList = {
  invitations: Invitation[];
};

/** @internal */
/** Who is invited. */
export type InvitationRequest = {
  profile_id: string;
};

/** The friend that an invitation is from. */
export type Inviter = {
  profile_id: string;
  name: string;
};

/** @internal */
/** Who sits down. */
export type JoinRequest = {
  /**
   * Required, unless a profile's token is sent.
   * @default null
   */
  name?: string | null;
  /** @default null */
  seed?: string | null;
};

/** Start a pile for the next player to beat. */
export type Lead = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "lead";
  /** Of one rank, in any order. */
  cards: string[];
};

/** An app's best profiles at one ruleset. */
export type Leaderboard = {
  entries: LeaderboardEntry[];
};

/** A profile's place among the best. */
export type LeaderboardEntry = {
  /** From 1. Equal ratings share a rank. */
  rank: number;
  profile_id: string;
  name: string;
  rating: number;
  rated_games: number;
};

/** @enum {string} */
export type LeftBecause = "left" | "timeouts" | "removed";

/** The loser of a lift paid for it. */
export type LifeLost = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "life_lost";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seat: number;
  count: number;
  /** How many are left. */
  lives: number;
};

/** Doubt the standing call or bid. Everyone sees the dice. */
export type Lift = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "lift";
};

/** The bounds that the referee keeps. */
export type Limits = {
  body_bytes: number;
  name_length: number;
  seed_length: number;
  /** How many seat numbers a table gives out in all. */
  seats: number;
  /** The version at which a game ends as `too_long`. */
  versions: number;
  /** The highest `limit` for a page of events. */
  page_versions: number;
};

/** What a person types on another device, to be signed in there too. It works once. */
export type LinkCode = {
  code: string;
  /** Format: date-time */
  expires_at: string;
};

/** One of a profile's games. */
export type ListedGame = {
  /** The seat's. Null if the player has left. */
  token: string | null;
  seat: number;
  /** For one who has left, a spectator's view of that moment. */
  game: Game;
  /** Null unless the game has been rated. */
  rating_change: number | null;
};

/** @internal */
/** Get a profile's notifications on this socket, beside any game that it follows. */
export type Listen = {
  /** @constant */
  action: "listen";
  /** The session's. */
  token: string;
  /**
   * As in `Accept-Language`.
   * @default null
   */
  language?: string | null;
};

/** A profile, with what other players are not shown. */
export type ManagedProfile = {
  id: string;
  name: string;
  /** Format: date-time */
  created_at: string;
  /** For each ruleset that the profile has played. */
  stats: Stats[];
  /** The app's own id for the profile's user. */
  external_id: string | null;
  banned: boolean;
};

/** A game of Meyer, as one viewer sees it. */
export type MeyerGame = {
  /** Also the code that others join by. */
  id: string;
  status: Status;
  /** 1 at creation, and one more for each change. */
  version: number;
  /** Whether the creator chose dice or cards. */
  scripted: boolean;
  settings: Settings;
  /** By rising seat number. */
  players: Player[];
  /** The seats round the table. In the lobby, what `start` takes by default. */
  order: number[];
  /** The viewer's seat. Null for a spectator. */
  you: number | null;
  turn: Turn | null;
  result: Result | null;
  rematch_id: string | null;
  fairness: Fairness;
  series: Series;
  /** When a quick game stops waiting for people. */
  starts_at?: string | null;
  /** Whether the result changes ratings. */
  rated: boolean;
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  ruleset: "meyer";
  options: MeyerOptions;
  state: MeyerState | null;
  legal_moves: MeyerMove[];
};

/** The whole reckoning of a lift. */
export type MeyerLift = {
  round: number;
  call: StandingCall;
  lifter: number;
  dice: number[];
  value: number;
  /** The seat that lost the lift. */
  wrong: number;
  lives_lost: number;
  /** Who threw the dice. If that is not the call's `seat`, the cup was passed. Null in a lift that release 1.0 stored. */
  thrown_by?: number | null;
  /** Whether they were rolled blind. */
  blind: boolean;
};

export type MeyerMove = Roll | Call | Pass | Lift | RollBlind;

/** The house rules of Meyer. */
export type MeyerOptions = {
  /** @default 6 */
  lives?: number;
  /** @default true */
  meyer_costs_two?: boolean;
  /** @default true */
  lille_meyer?: boolean;
  /** @default false */
  reversed_pairs?: boolean;
  /** @default plain */
  on_32?: On32;
  /** @default false */
  free_order?: boolean;
  /** @default false */
  blind_roll?: boolean;
  /** @default false */
  must_raise?: boolean;
  /** @default lifter */
  opener?: Opener;
  /** @default one_is_left */
  until?: Until;
};

/** One player's standing. */
export type MeyerSeat = {
  seat: number;
  lives: number;
  out: boolean;
};

/** The table, as one viewer sees it. */
export type MeyerState = {
  round: number;
  /** In the order of play. */
  seats: MeyerSeat[];
  call: StandingCall | null;
  /** The call that the standing one was made against, which a pass leaves as it is. Null: the standing call opened the round, or there is none. */
  previous_call: number | null;
  /** Who threw what is in the cup. Null: it is empty. */
  thrown_by: number | null;
  /** Whether nobody has seen what is in the cup. */
  blind: boolean;
  /** What is in the cup, if the viewer has seen it. */
  dice: number[] | null;
  /** Those dice as a throw, such as 53. */
  value: number | null;
  last_lift: MeyerLift | null;
};

/** @internal */
/** What to change about a profile. What is left out stays as it is. */
export type ModerationRequest = {
  /** @default null */
  name?: string | null;
  /**
   * A ban takes it out of its games.
   * @default null
   */
  banned?: boolean | null;
  /**
   * Also erase its name from all its games.
   * @default false
   */
  erase_seats?: boolean;
};

export type Move =
  | Roll
  | Call
  | Pass
  | Lift
  | RollBlind
  | Bid
  | Lead
  | Add
  | Transfer
  | Beat
  | Exchange
  | Done
  | PickUp;

/** One type of move, for a newcomer. */
export type MoveHelp = {
  /** As in `legal_moves`. */
  type: string;
  label: string;
  /** What the move does, and what it risks. */
  help: string;
};

/** A legal move, and the chance that the dice favour it. */
export type MoveOdds = {
  move: Move;
  /**
   * Format: double
   * From 0 to 1, by what this player knows.
   */
  chance: number;
};

/** @internal */
/** A move, and the view that it was chosen from. */
export type MoveRequest = {
  move: Move;
  /** The `version` of that view. */
  expected_version: number;
};

/** A table to open, and the name of its host. */
export type NewBredeMetteGame = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  ruleset: "brede_mette";
  /**
   * Required, unless a profile's token is sent.
   * @default null
   */
  name?: string | null;
  /** @default null */
  options?: BredeMetteOptions | null;
  /** @default null */
  settings?: Settings | null;
  /** @default null */
  script?: DeckScript | null;
  /**
   * The app's own text, for its webhooks alone. Rematches keep it.
   * @default null
   */
  reference?: string | null;
};

export type NewDevice = WebDevice | ExpoDevice;

export type NewGame = NewMeyerGame | NewSnydGame | NewBredeMetteGame;

/** A table to open, and the name of its host. */
export type NewMeyerGame = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  ruleset: "meyer";
  /**
   * Required, unless a profile's token is sent.
   * @default null
   */
  name?: string | null;
  /** @default null */
  options?: MeyerOptions | null;
  /** @default null */
  settings?: Settings | null;
  /** @default null */
  script?: DiceScript | null;
  /**
   * The app's own text, for its webhooks alone. Rematches keep it.
   * @default null
   */
  reference?: string | null;
};

/** Which report is waiting. It holds no name and no note. */
export type NewReport = {
  report_id: string;
  game_id: string;
  seat: number;
  /** The seat's profile. Null for a guest or a bot. */
  profile_id: string | null;
  by_seat: number;
  reason: ReportReason;
};

/** A table to open, and the name of its host. */
export type NewSnydGame = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  ruleset: "snyd";
  /**
   * Required, unless a profile's token is sent.
   * @default null
   */
  name?: string | null;
  /** @default null */
  options?: SnydOptions | null;
  /** @default null */
  settings?: Settings | null;
  /** @default null */
  script?: DiceScript | null;
  /**
   * The app's own text, for its webhooks alone. Rematches keep it.
   * @default null
   */
  reference?: string | null;
};

/** The body of a webhook about a game. */
export type Notice = {
  type: NoticeType;
  /** Format: date-time */
  timestamp: string;
  data: NoticeData;
};

/** It holds no name, and no die or card. */
export type NoticeData = {
  game_id: string;
  version: number;
  /** Who is on turn, has gone away, or has opened the rematch. */
  seat: number | null;
  /** Once the game is over. */
  result: Result | null;
  ruleset: string;
  /** What the app gave when it created the game. */
  reference: string | null;
  /** The game that this one is a rematch of. */
  previous_id: string | null;
  rematch_id: string | null;
  /** When the present turn runs out. */
  deadline: string | null;
  players: NoticePlayer[];
  /** The seat whose request made this version. */
  caused_by: number | null;
};

/** Who holds a seat. */
export type NoticePlayer = {
  seat: number;
  profile_id: string | null;
  /** The app's own id for the profile's user. */
  external_id: string | null;
};

/** @enum {string} */
export type NoticeType =
  "turn.started" | "game.finished" | "game.started" | "player.away" | "rematch.created";

/** Something that a player should know. It holds only what a spectator may see. */
export type Notification = {
  type: NotificationType;
  title: string;
  text: string;
  /** Null for a friend's request. */
  game_id: string | null;
  /** The friend that it is about, if any. */
  profile_id: string | null;
};

/** @enum {string} */
export type NotificationType =
  "your_turn" | "away" | "game_finished" | "invitation" | "friend_request";

/** The odds of each legal move that dice alone decide. */
export type Odds = {
  odds: MoveOdds[];
  /** The version of the game that they are for. */
  version: number;
};

/** @enum {string} */
export type On32 = "plain" | "rethrow" | "toast";

/** @enum {string} */
export type Opener = "lifter" | "loser";

/** A player rolled openly for the right to start. */
export type OpeningRolled = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "opening_rolled";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seat: number;
  dice: number[];
  total: number;
};

/** @internal */
/** New values for some of this game's options. */
export type OptionChanges = {
  /** @default null */
  lives?: number | null;
  /** @default null */
  meyer_costs_two?: boolean | null;
  /** @default null */
  lille_meyer?: boolean | null;
  /** @default null */
  reversed_pairs?: boolean | null;
  /** @default null */
  on_32?: On32 | null;
  /** @default null */
  free_order?: boolean | null;
  /** @default null */
  blind_roll?: boolean | null;
  /** @default null */
  must_raise?: boolean | null;
  /** @default null */
  opener?: Opener | null;
  /** @default null */
  until?: Until | null;
  /** @default null */
  dice?: number | null;
  /** @default null */
  stairs?: boolean | null;
  /** @default null */
  unnamed_bids?: boolean | null;
  /** @default null */
  transfer_to?: TransferTo | null;
};

/** Hand the cup on unseen, and answer for the call yourself. */
export type Pass = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "pass";
};

/** Take the pile and its covers into your hand. */
export type PickUp = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "pick_up";
};

/** A card to be beaten, and its cover. */
export type PileCard = {
  /** @example QD */
  card: string;
  beaten_by: string | null;
};

/** The beaten pile and its covers went out of play. */
export type PileDiscarded = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "pile_discarded";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  /** Why a bot did this in a person's place. Null if none did. */
  stand_in?: StandIn | null;
  seat: number;
  /** In the order played, each followed by its cover if it has one. */
  cards: string[];
};

/** The pile and its covers went into this seat's hand. */
export type PilePickedUp = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "pile_picked_up";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  /** Why a bot did this in a person's place. Null if none did. */
  stand_in?: StandIn | null;
  seat: number;
  /** In the order played, each followed by its cover if it has one. */
  cards: string[];
};

/** Cards from this seat's hand joined the pile, which got a new defender. */
export type PileTransferred = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "pile_transferred";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  /** Why a bot did this in a person's place. Null if none did. */
  stand_in?: StandIn | null;
  seat: number;
  cards: string[];
  defender: number;
};

/** @internal */
/** Keep the socket open. It gets no answer. */
export type Ping = {
  /** @constant */
  action: "ping";
};

/** A person or a bot at the table. */
export type Player = {
  /** Given at joining, and never changed. */
  seat: number;
  name: string;
  /** Null for a person, even while a bot stands in. */
  bot: BotLevel | null;
  host: boolean;
  /** A bot plays the seat until the player is back. */
  away: boolean;
  /** A bot plays the seat to the end. */
  left: boolean;
  /** The profile that holds the seat. */
  profile_id?: string | null;
  /** The name, with a number if it could be taken for another's. An erased seat's is in the reader's language. */
  display_name: string;
  /** The player left while still in play. */
  quit: boolean;
  /** The profile's, as it stood at seating. */
  rating?: number | null;
  /** Why the player has `left`. Null if they have not. */
  left_because?: LeftBecause | null;
};

/** The seat's name and its tie to a profile were erased, also from all that came before. */
export type PlayerErased = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "player_erased";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seat: number;
};

/** A person or a bot sat down. */
export type PlayerJoined = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "player_joined";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seat: number;
  name: string;
  bot: BotLevel | null;
  /** What the player mixed into the game's chance. */
  seed: string | null;
};

/** A player left for good, forfeited on time, or was removed by the host or the app. */
export type PlayerLeft = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "player_left";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seat: number;
  removed: boolean;
};

/** These seats went out of play together. */
export type PlayersOut = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "players_out";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seats: number[];
};

/** An error, as in RFC 9457. */
export type Problem = {
  type: string;
  title: string;
  status: number;
  code: ProblemCode;
  /** The cause and the way out, in the caller's language. */
  detail: string;
  request_id: string;
  /** With `invalid_request`. */
  errors?: FieldError[] | null;
  /** With `illegal_move`: the rule broken. */
  reason?: string | null;
  /** With `version_conflict`: how it stands. */
  game?: Game | null;
};

/** @enum {string} */
export type ProblemCode =
  | "not_found"
  | "method_not_allowed"
  | "too_large"
  | "unsupported_media_type"
  | "malformed_request"
  | "invalid_request"
  | "game_not_found"
  | "unauthorized"
  | "invalid_app_key"
  | "forbidden"
  | "sandbox_only"
  | "idempotency_key_reused"
  | "version_conflict"
  | "wrong_status"
  | "table_full"
  | "too_few_players"
  | "not_your_turn"
  | "illegal_move"
  | "rate_limited"
  | "unavailable"
  | "internal_error"
  | "banned"
  | "too_many_games"
  | "already_linked"
  | "table_locked"
  | "already_waiting"
  | "list_full";

/** A person across games, within one app. */
export type Profile = {
  id: string;
  name: string;
  /** Format: date-time */
  created_at: string;
  /** For each ruleset that the profile has played. */
  stats: Stats[];
};

/** @internal */
/** The profiles that were found. */
export type ProfileList = {
  profiles: ManagedProfile[];
};

/** The body of a webhook about a profile. */
export type ProfileNotice = {
  /** @constant */
  type: "profile.erased";
  /** Format: date-time */
  timestamp: string;
  data: ErasedProfile;
};

/** @internal */
/** What a profile is called. */
export type ProfileRequest = {
  /** In any script, without control characters. It is trimmed, and may repeat. */
  name: string;
};

/** @internal */
/** A message was refused, or the subscription has ended. */
export type PushedError = {
  /** @constant */
  type: "error";
  problem: Problem;
};

/** @internal */
/** The socket now gets its profile's notifications. */
export type PushedListening = {
  /** @constant */
  type: "listening";
};

/** @internal */
/** A notification, for a socket that listens. It can come twice, and is not sent again. */
export type PushedNotification = {
  /** @constant */
  type: "notification";
  notification: Notification;
};

/** A player has reacted. It is for those who asked for reactions, and is not sent again. */
export type PushedReaction = {
  /** @constant */
  type: "reaction";
  game_id: string;
  seat: number;
  reaction: Reaction;
};

/** @internal */
/** A viewer's new view. It can come twice, late or not at all. */
export type PushedUpdate = {
  /** @constant */
  type: "update";
  game: Game;
  events: Event[];
};

/** What to play. Those who ask alike, in all but the seed, are seated together. */
export type QuickGameRequest = {
  /** @enum {string} */
  ruleset: "meyer" | "snyd" | "brede_mette";
  /** @default 2 */
  players?: number;
  /**
   * Whether bots take the seats that stay free.
   * @default true
   */
  bots?: boolean;
  /**
   * Any text, such as a club's. Then it is not rated. An empty one is no pool. Case counts, but not extra spaces, unseen marks or the shape of quotes.
   * @default null
   */
  pool?: string | null;
  /** @default null */
  seed?: string | null;
};

/** @internal */
/** What can be called under some options. */
export type Ranking = {
  /** Best first. */
  throws: Throw[];
};

/** @enum {string} */
export type Reaction = "cheers" | "laugh" | "doubt" | "wow" | "well_played" | "hurry";

/** @internal */
/** What a player thinks of it. */
export type ReactionRequest = {
  reaction: Reaction;
};

/** This seat opened the follow-up game. */
export type RematchCreated = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "rematch_created";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seat: number;
  rematch_id: string;
};

/** @internal */
/** What the caller brings to the follow-up game. */
export type RematchRequest = {
  /** @default null */
  seed?: string | null;
};

/** One player's complaint about another's seat. */
export type Report = {
  id: string;
  /** Format: date-time */
  created_at: string;
  game_id: string;
  seat: number;
  /** The seat's name. Null once the seat is erased. */
  name: string | null;
  /** The seat's profile. Null for a guest or a bot. */
  profile_id: string | null;
  by_seat: number;
  reason: ReportReason;
  /** What the reporter wrote. */
  note: string | null;
};

/** The body of a webhook about a report. */
export type ReportNotice = {
  /** @constant */
  type: "report.created";
  /** Format: date-time */
  timestamp: string;
  data: NewReport;
};

/** @internal */
/** Some of an app's open reports, the oldest first. */
export type ReportPage = {
  reports: Report[];
  /** The next page's `cursor`. Null on the last. */
  next_cursor: string | null;
};

/** @enum {string} */
export type ReportReason = "name" | "abuse" | "cheating" | "other";

/** @internal */
/** Who is reported, and why. */
export type ReportRequest = {
  seat: number;
  reason: ReportReason;
  /**
   * In words.
   * @default null
   */
  note?: string | null;
};

/** How a game ended. */
export type Result = {
  /** Best first. Seats in one list share a place. */
  places: number[][];
  winners: number[];
  /** The last of two or more places. */
  losers: number[];
  reason: EndReason;
};

/** Throw two fresh dice and look at them. A call must follow. */
export type Roll = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "roll";
};

/** Throw again without looking, and hand the cup on with the lowest call allowed. */
export type RollBlind = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "roll_blind";
};

/** A round of a dice game began, for this seat to open. */
export type RoundStarted = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "round_started";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  round: number;
  seat: number;
};

/** A game that can be played here. */
export type RulesetInfo = {
  id: string;
  name: string;
  description: string;
  min_players: number;
  max_players: number;
  options_schema: OptionsSchema;
};

/** @internal */
/** Every game that can be played here. */
export type RulesetList = {
  rulesets: RulesetInfo[];
};

/** @internal */
/** A place at a table. */
export type Seat = {
  /** All that is needed to resume. Keep it secret. */
  token: string;
  seat: number;
  game: Game;
};

/** One seat's part of an evening's score. */
export type SeatTally = {
  seat: number;
  wins: number;
  losses: number;
};

/** A chain of rematches, as far as this game. */
export type Series = {
  /** 1 for the first game. */
  number: number;
  previous_id: string | null;
  /** With this game, once it has ended. */
  tally: SeatTally[];
};

/** What this referee offers. */
export type ServiceInfo = {
  version: string;
  /** Null where there is no socket: poll instead. */
  socket_url: string | null;
  /** Whether scripted games are accepted. */
  sandbox: boolean;
  limits: Limits;
};

/** One device's way into a profile. */
export type Session = {
  /** Begins with `profile.`. Keep it secret. */
  token: string;
  profile: Profile;
};

/** @internal */
/** A link code from another device. */
export type SessionRequest = {
  /** As a person typed it. */
  code: string;
};

/**
 * New values for some settings.
 *
 *     `spectators` and `reveal` cannot change, and `advice` cannot be turned on once another person
 *     has sat down.
 */
export type SettingChanges = {
  /**
   * 2 or more. 0 turns it off.
   * @default null
   */
  turn_seconds?: number | null;
  /**
   * A bot's pause before its turn, and half its pause before opening a round.
   * @default null
   */
  bot_delay_seconds?: number | null;
  /**
   * False: reading needs a token.
   * @default null
   */
  spectators?: boolean | null;
  /**
   * Whether the secret and all that was hidden are shown at the end.
   * @default null
   */
  reveal?: boolean | null;
  /** @default null */
  max_players?: number | null;
  /**
   * True: nobody joins, but the host adds bots.
   * @default null
   */
  locked?: boolean | null;
  /**
   * True: any seated person may start.
   * @default null
   */
  anyone_starts?: boolean | null;
  /**
   * 0 turns it off.
   * @default null
   */
  forfeit_after?: number | null;
  /**
   * Whether players may ask for advice in play.
   * @default null
   */
  advice?: boolean | null;
  /**
   * In Brede Mette: how long a new pile stays open for a third person to add to.
   * @default null
   */
  add_seconds?: number | null;
};

/** How a table is run, whatever is played at it. */
export type Settings = {
  /**
   * The time for a turn, after which an easy bot plays it. Null: no limit.
   * @default null
   */
  turn_seconds?: number | null;
  /**
   * Format: double
   * A bot's pause before its turn, and half its pause before opening a round.
   * @default 2
   */
  bot_delay_seconds?: number;
  /**
   * False: reading needs a token.
   * @default true
   */
  spectators?: boolean;
  /**
   * Whether the secret and all that was hidden are shown at the end.
   * @default true
   */
  reveal?: boolean;
  /** @default 16 */
  max_players?: number;
  /**
   * True: nobody joins, but the host adds bots.
   * @default false
   */
  locked?: boolean;
  /**
   * True: any seated person may start.
   * @default false
   */
  anyone_starts?: boolean;
  /**
   * With `turn_seconds`: so many timeouts are leaving, and nobody can be away.
   * @default null
   */
  forfeit_after?: number | null;
  /**
   * Whether players may ask for advice in play.
   * @default false
   */
  advice?: boolean;
  /**
   * Format: double
   * In Brede Mette: how long a new pile stays open for a third person to add to.
   * @default 0
   */
  add_seconds?: number;
};

/** A game of Snyd, as one viewer sees it. */
export type SnydGame = {
  /** Also the code that others join by. */
  id: string;
  status: Status;
  /** 1 at creation, and one more for each change. */
  version: number;
  /** Whether the creator chose dice or cards. */
  scripted: boolean;
  settings: Settings;
  /** By rising seat number. */
  players: Player[];
  /** The seats round the table. In the lobby, what `start` takes by default. */
  order: number[];
  /** The viewer's seat. Null for a spectator. */
  you: number | null;
  turn: Turn | null;
  result: Result | null;
  rematch_id: string | null;
  fairness: Fairness;
  series: Series;
  /** When a quick game stops waiting for people. */
  starts_at?: string | null;
  /** Whether the result changes ratings. */
  rated: boolean;
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  ruleset: "snyd";
  options: SnydOptions;
  state: SnydState | null;
  legal_moves: SnydMove[];
};

/** The whole reckoning of a lift. */
export type SnydLift = {
  round: number;
  bid: StandingBid;
  lifter: number;
  /** The face counted: for an unnamed bid, one that gives the most. */
  face: number;
  total: number;
  hands: CountedHand[];
  /** The seat that lost the lift. */
  wrong: number;
};

export type SnydMove = Bid | Lift;

/** The house rules of Snyd. */
export type SnydOptions = {
  /** @default 6 */
  dice?: number;
  /** @default true */
  stairs?: boolean;
  /** @default true */
  unnamed_bids?: boolean;
};

/** One player's standing. */
export type SnydSeat = {
  seat: number;
  dice_count: number;
  out: boolean;
};

/** The table, as one viewer sees it. */
export type SnydState = {
  round: number;
  /** In the order of play. */
  seats: SnydSeat[];
  bid: StandingBid | null;
  /** The viewer's own. Null for a spectator. */
  dice: number[] | null;
  last_lift: SnydLift | null;
};

/** @enum {string} */
export type StandIn = "timeout" | "away" | "left";

/** The claim to raise or to doubt. */
export type StandingBid = {
  count: number;
  face: number | null;
  seat: number;
};

/** What is said to be in the cup. */
export type StandingCall = {
  value: number;
  /** Who answers for it. */
  seat: number;
};

/** @internal */
/** How play begins. */
export type StartRequest = {
  /**
   * Every seat, as people sit round the table.
   * @default null
   */
  order?: number[] | null;
  /**
   * By default, chance decides.
   * @default null
   */
  first_seat?: number | null;
  /** @default null */
  seed?: string | null;
};

/** How a profile has done at one ruleset, in games that were started and not scripted. */
export type Stats = {
  ruleset: string;
  played: number;
  won: number;
  lost: number;
  /** Null before the first rated game. */
  rating: number | null;
  rated_games: number;
};

/** @enum {string} */
export type Status = "lobby" | "playing" | "finished";

/** @internal */
/** Follow a game on this socket, in place of any that it followed before. */
export type Subscribe = {
  /** @constant */
  action: "subscribe";
  game_id: string;
  /**
   * Leave it out to spectate.
   * @default null
   */
  token?: string | null;
  /**
   * As in `Accept-Language`.
   * @default null
   */
  language?: string | null;
  /**
   * Whether to be sent reactions too.
   * @default false
   */
  reactions?: boolean;
};

/** @enum {string} */
export type Suit = "C" | "D" | "H" | "S";

/** @internal */
/** What to change, and the view that it was chosen from. What is left out stays as it is. */
export type TableChange = {
  /** The `version` of that view. */
  expected_version: number;
  /** @default null */
  options?: OptionChanges | null;
  /** @default null */
  settings?: SettingChanges | null;
  /**
   * Every seat, as people sit round the table.
   * @default null
   */
  order?: number[] | null;
};

/** The host changed the lobby. The game shows how it now is. */
export type TableChanged = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "table_changed";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seat: number;
  /** The names of the options and settings, or `order`. */
  changed: string[];
};

/** Something that can be called. */
export type Throw = {
  value: number;
  name: string;
  /** Of the 36 throws, how many are this or better. */
  ways_at_least: number;
};

/** A 32 ended the round with a fællesskål. */
export type ToastRaised = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "toast_raised";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  /** Why a bot did this in a person's place. Null if none did. */
  stand_in?: StandIn | null;
  seat: number;
};

/** The seat's profile was signed out somewhere, so the seat has a new token. */
export type TokenReplaced = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "token_replaced";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seat: number;
};

/** Put more of the pile's rank on it, and make someone else its defender. */
export type Transfer = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "transfer";
  /** Of one rank, in any order. */
  cards: string[];
};

/** @enum {string} */
export type TransferTo = "attacker" | "next";

/** The upcard was turned and put under the stock. */
export type TrumpTurned = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "trump_turned";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  /** @example QD */
  card: string;
  trump: Suit;
};

/** Whom the table is waiting for. */
export type Turn = {
  seat: number;
  /** Format: date-time */
  since: string;
  /** When a bot takes the turn over. */
  deadline: string | null;
  /** From when the other players may mark this seat away: after a minute if two other people are playing, or else after a day. Null: they may not. */
  away_from: string | null;
  /** Until then the others may add to the pile, and this seat may only add too. The turn's clock runs from then. Null: there is no such pause. */
  open_from?: string | null;
};

/** The table began to wait for this seat. */
export type TurnStarted = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "turn_started";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seat: number;
  deadline: string | null;
  /** As in the game's `turn`. */
  open_from?: string | null;
};

/** The time ran out. An easy bot plays the turn, unless a forfeit has ended the game. */
export type TurnTimedOut = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "turn_timed_out";
  /** The version of the game that this is part of. */
  version: number;
  /** Format: date-time */
  at: string;
  /** What happened, in words for this viewer. */
  text: string;
  seat: number;
};

/** @enum {string} */
export type Until = "one_is_left" | "first_is_out";

/** @internal */
/** An app's latest days, which end with today. */
export type Usage = {
  days: DayUsage[];
};

/** @internal */
/** One of the app's own users. */
export type UserSessionRequest = {
  /** The app's id for them. */
  external_id: string;
  /** Used only if their profile is made now. */
  name: string;
  /**
   * A guest profile to keep as theirs.
   * @default null
   */
  profile_token?: string | null;
};

/** A browser's push subscription, as its `toJSON()` gives it. */
export type WebDevice = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  kind: "web";
  endpoint: string;
  keys: WebPushKeys;
  /**
   * Unused: the service says when it ends.
   * @default null
   */
  expirationTime?: number | null;
  /**
   * As in `Accept-Language`, which is the default.
   * @default null
   */
  language?: string | null;
};

/** The keys that the browser decrypts with, in base64. */
export type WebPushKeys = {
  p256dh: string;
  auth: string;
};

/** A JSON Schema of a game's options, with titles in the caller's language. */
export type OptionsSchema = {
  type: string;
  /** Each option, by its name. */
  properties: {
    [key: string]: OptionSchema;
  };
};

export type OptionSchema = BooleanOption | IntegerOption | StringOption;

/** An option that is on or off. */
export type BooleanOption = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "boolean";
  title: string;
  description: string;
  default: boolean;
};

/** An option that is a whole number. */
export type IntegerOption = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "integer";
  title: string;
  description: string;
  default: number;
  minimum: number;
  maximum: number;
};

/** An option with a few values to choose from. */
export type StringOption = {
  /**
   * discriminator enum property added by openapi-typescript
   * @enum {string}
   */
  type: "string";
  title: string;
  description: string;
  default: string;
  enum: string[];
  oneOf: OptionValue[];
};

/** One of an option's values, and what to call it. */
export type OptionValue = {
  const: string;
  title: string;
};
