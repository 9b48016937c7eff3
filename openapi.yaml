# Generated from the routes by ./scripts/openapi. Do not edit.
openapi: 3.1.0
info:
  title: Meyer
  version: 1.2.0
  description: |
    A referee for three Danish games: Meyer, Snyd and Brede Mette. It holds the rules, the dice and the
    cards, so that your app holds none of them.

    ## The loop

    1. `create_game` gives the host a **Seat**: a token, a seat number and the game. Others `join_game`
       by the game's `id`, and the host calls `start_game`.
    2. Draw the game's `state`, and offer its `legal_moves`.
    3. `play_move` posts the chosen entry as it stands, with the game's `version`.
    4. Animate the `events` that come back. Each has a `text` for this viewer.
    5. Follow the others on the socket, or poll `get_game` with `If-None-Match`.

    The examples make one short game of Meyer on the local server. Send those under *seating*, *playing*
    and *reading* from top to bottom, with all three steps of `play_move`, and keep `rematch` for last.
    Use the host's token, or while the game is on, that of the player on turn.

    ## Who is asking

    Send a seat's token as `Authorization: Bearer …`. It is all that an app must keep in order to resume.
    Without a token, the caller is a spectator. A wrong token is an error, never a spectator. A field that
    the viewer may not know is null. A hosted stack needs a `Meyer-App-Key` to create a game or a profile.

    A profile is a person across games. Its token lists that person's games, each with a seat's token, and ties
    to the profile any seat that is taken with it. An app's backend signs its own users in with its secret key.

    `Accept-Language` chooses Danish (`da`) or English (the default) for every sentence.

    ## Any request can be sent again

    - A move names the version that it was chosen from. The same move from the same version gets its first
      answer again, with `Idempotent-Replayed: true`. If the play has changed since, any other move is a
      `version_conflict`, except an `add` that is still legal on the same pile.
    - Creating, joining, adding a bot, and making a profile, a session or a link code do the same when given an `Idempotency-Key`.
    - Starting, leaving, `away`, `rematch`, erasing and deleting succeed again when repeated, and change nothing.

    A 2xx answer means that the write is durable. A refused request leaves no trace in the game.

    ## Live updates

    Open the `socket_url` from `get_service`, and send a `Subscribe` message. The referee sends a
    `PushedUpdate` at once (with no events) and after each new version, or a `PushedError`. A `Ping` keeps
    the socket open. Updates can come twice, late or not at all. Drop versions that you have seen, fill a
    gap or an update without events from `list_events`, and poll once after half a minute of silence.

    ## What may change

    Answers may gain fields, enum values, event types, move types and rulesets, so let your client pass
    over what it does not know. Requests refuse unknown fields. In a request, null counts as a field left
    out, and an empty body as `{}`. Errors are `application/problem+json`: act on `code`, and show `detail`.

    A number can be written `3.0`, but not `"3"`. A route that takes a query refuses parameters that it does
    not know. Any other passes over all but its body's fields, so one can be added to defeat a cache. Each
    `GET` also answers `HEAD`, and none needs to write. In an event, a field that a viewer may not know
    stays null, unless `reveal` is asked for after the end.
servers:
- url: /
  description: Wherever this spec is served from. Give a generated client the referee's own URL.
tags:
- name: service
  description: What the referee offers.
- name: seating
  description: Opening a table, and coming and going at it.
- name: playing
  description: Starting a game, and making moves.
- name: reading
  description: Reading a game, as a player or a spectator.
- name: learning
  description: Learning a game, in its own words.
- name: profiles
  description: A person across games and devices.
- name: quick games
  description: Playing with strangers, and being ranked for it.
- name: friends
  description: Friends, and inviting them to a table.
- name: notifications
  description: The device on which a session gets its notifications.
- name: safety
  description: Blocking and reporting others, and one's own data.
- name: moderating
  description: Reports, bans and look-ups, with the app's secret key.
- name: backend
  description: What an app's own backend can do, with its secret key.
paths:
  /v1:
    get:
      operationId: get_service
      tags:
      - service
      summary: Describe this referee
      description: Its release, the address of its socket, whether it accepts scripts, and its limits.
      security: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServiceInfo'
              example:
                version: 1.2.0
                socket_url: null
                sandbox: true
                limits:
                  body_bytes: 16384
                  name_length: 40
                  seed_length: 64
                  seats: 64
                  versions: 10000
                  page_versions: 500
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
  /v1/health:
    get:
      operationId: get_health
      tags:
      - service
      summary: See whether games can be played
      description: For a monitor or a load balancer. It is 503 while the store cannot be used.
      security: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '204':
          description: No Content
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
  /v1/rulesets:
    get:
      operationId: list_rulesets
      tags:
      - service
      summary: List the games
      description: Each `options_schema` is enough to draw a form of house rules. Every option has a `title`,
        a `description` and a `default`, and one with an `enum` also has a `title` for each value under
        `oneOf`.
      security: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesetList'
              example:
                rulesets:
                - id: meyer
                  name: Meyer
                  description: Two dice under one cup. Call your throw, bluff or lift. The last player
                    with a life wins.
                  min_players: 2
                  max_players: 16
                  options_schema:
                    type: object
                    properties:
                      lives:
                        default: 6
                        maximum: 10
                        minimum: 1
                        title: Lives
                        type: integer
                        description: How many each player starts with.
                      meyer_costs_two:
                        default: true
                        title: Meyer costs two
                        type: boolean
                        description: A lift on Meyer costs the loser two lives.
                      lille_meyer:
                        default: true
                        title: Lille Meyer
                        type: boolean
                        description: 31 is one of the best throws instead of the worst.
                      reversed_pairs:
                        default: false
                        title: Reversed pairs
                        type: boolean
                        description: Low pairs beat high ones, and a pair of ones is second only to Meyer.
                      on_32:
                        default: plain
                        enum:
                        - plain
                        - rethrow
                        - toast
                        type: string
                        oneOf:
                        - const: plain
                          title: Nothing special
                        - const: rethrow
                          title: Roll again
                        - const: toast
                          title: A toast
                        title: On 32
                        description: What happens when someone rolls 32.
                      free_order:
                        default: false
                        title: Either way round
                        type: boolean
                        description: 4 and 5 may be called as 54 or as 45.
                      blind_roll:
                        default: false
                        title: Roll blind
                        type: boolean
                        description: You may roll again and hand the cup on without looking.
                      must_raise:
                        default: false
                        title: Calls must rise
                        type: boolean
                        description: A call must be higher than the last, not just equal.
                      opener:
                        default: lifter
                        enum:
                        - lifter
                        - loser
                        type: string
                        oneOf:
                        - const: lifter
                          title: The lifter
                        - const: loser
                          title: The loser
                        title: Who opens the round
                        description: Who opens the round after a lift.
                      until:
                        default: one_is_left
                        enum:
                        - one_is_left
                        - first_is_out
                        type: string
                        oneOf:
                        - const: one_is_left
                          title: One is left
                        - const: first_is_out
                          title: The first is out
                        title: Play until
                        description: When the game ends. In a bar, the first who is out buys the round.
                    additionalProperties: false
                - id: snyd
                  name: Snyd
                  description: Bid on everyone's hidden dice, or lift. Ones are jokers. The first to be
                    rid of all their dice wins.
                  min_players: 2
                  max_players: 16
                  options_schema:
                    type: object
                    properties:
                      dice:
                        default: 6
                        maximum: 6
                        minimum: 1
                        title: Dice
                        type: integer
                        description: How many each player starts with.
                      stairs:
                        default: true
                        title: Stairs
                        type: boolean
                        description: A whole hand that runs 1, 2, 3 and so on counts as all jokers, plus
                          one.
                      unnamed_bids:
                        default: true
                        title: Of a kind
                        type: boolean
                        description: You may bid “3 of a kind” without naming a face.
                    additionalProperties: false
                - id: brede_mette
                  name: Brede Mette
                  description: Beat the cards led to you, or pick them up. Whoever is left with the queen
                    of diamonds loses.
                  min_players: 2
                  max_players: 16
                  options_schema:
                    type: object
                    properties:
                      transfer_to:
                        default: attacker
                        enum:
                        - attacker
                        - next
                        type: string
                        oneOf:
                        - const: attacker
                          title: The attacker
                        - const: next
                          title: The next player
                        title: Transfer to
                        description: Who must beat a pile that the defender transfers.
                    additionalProperties: false
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
  /v1/rulesets/meyer/ranking:
    get:
      operationId: get_meyer_ranking
      tags:
      - service
      summary: Rank the throws of Meyer
      description: What can be called under these options, best first, with a name for each.
      security: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - name: lives
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 10
          default: 6
      - name: meyer_costs_two
        in: query
        schema:
          type: boolean
          default: true
      - name: lille_meyer
        in: query
        schema:
          type: boolean
          default: true
      - name: reversed_pairs
        in: query
        schema:
          type: boolean
          default: false
      - name: on_32
        in: query
        description: '`plain` by default.'
        schema:
          $ref: '#/components/schemas/On32'
      - name: free_order
        in: query
        schema:
          type: boolean
          default: false
      - name: blind_roll
        in: query
        schema:
          type: boolean
          default: false
      - name: must_raise
        in: query
        schema:
          type: boolean
          default: false
      - name: opener
        in: query
        description: '`lifter` by default.'
        schema:
          $ref: '#/components/schemas/Opener'
      - name: until
        in: query
        description: '`one_is_left` by default.'
        schema:
          $ref: '#/components/schemas/Until'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ranking'
              example:
                throws:
                - value: 21
                  name: Meyer
                  ways_at_least: 2
                - value: 31
                  name: Lille Meyer
                  ways_at_least: 4
                - value: 66
                  name: a pair of sixes
                  ways_at_least: 5
                - value: 55
                  name: a pair of fives
                  ways_at_least: 6
                - value: 44
                  name: a pair of fours
                  ways_at_least: 7
                - value: 33
                  name: a pair of threes
                  ways_at_least: 8
                - value: 22
                  name: a pair of twos
                  ways_at_least: 9
                - value: 11
                  name: a pair of ones
                  ways_at_least: 10
                - value: 65
                  name: '65'
                  ways_at_least: 12
                - value: 64
                  name: '64'
                  ways_at_least: 14
                - value: 63
                  name: '63'
                  ways_at_least: 16
                - value: 62
                  name: '62'
                  ways_at_least: 18
                - value: 61
                  name: '61'
                  ways_at_least: 20
                - value: 54
                  name: '54'
                  ways_at_least: 22
                - value: 53
                  name: '53'
                  ways_at_least: 24
                - value: 52
                  name: '52'
                  ways_at_least: 26
                - value: 51
                  name: '51'
                  ways_at_least: 28
                - value: 43
                  name: '43'
                  ways_at_least: 30
                - value: 42
                  name: '42'
                  ways_at_least: 32
                - value: 41
                  name: '41'
                  ways_at_least: 34
                - value: 32
                  name: '32'
                  ways_at_least: 36
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
  /v1/games:
    post:
      operationId: create_game
      tags:
      - seating
      summary: Create a game
      description: The creator is host, in seat 0. The game's `id` is the code that others join by.
      security:
      - AppKey: []
      - {}
      - AppKey: []
        ProfileToken: []
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              ruleset: meyer
              name: Ida
              options:
                lives: 1
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seat'
              example:
                token: ttCwpUGK4BRRt0ldQTJsH7AVtXBAVO8zZNMaFRR58G8
                seat: 0
                game:
                  id: 8PYSPF9H
                  status: lobby
                  version: 1
                  scripted: false
                  settings:
                    turn_seconds: null
                    bot_delay_seconds: 2.0
                    spectators: true
                    reveal: true
                    max_players: 16
                    locked: false
                    anyone_starts: false
                    forfeit_after: null
                    advice: false
                    add_seconds: 0.0
                  players:
                  - seat: 0
                    name: Ida
                    bot: null
                    host: true
                    away: false
                    left: false
                    profile_id: null
                    display_name: Ida
                    quit: false
                    rating: null
                    left_because: null
                  order:
                  - 0
                  you: 0
                  turn: null
                  result: null
                  rematch_id: null
                  fairness:
                    commitment: 8e66e82d9f645c31883b4477951489deb9f0b3fb594e09fb68d5503cfe0b4a7d
                    secret: null
                  series:
                    number: 1
                    previous_id: null
                    tally:
                    - seat: 0
                      wins: 0
                      losses: 0
                  starts_at: null
                  rated: false
                  ruleset: meyer
                  options:
                    lives: 1
                    meyer_costs_two: true
                    lille_meyer: true
                    reversed_pairs: false
                    on_32: plain
                    free_order: false
                    blind_roll: false
                    must_raise: false
                    opener: lifter
                    until: one_is_left
                  state: null
                  legal_moves: []
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`invalid_app_key`, `unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_app_key:
                  $ref: '#/components/examples/invalid_app_key'
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`, `forbidden`, `sandbox_only`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                forbidden:
                  $ref: '#/components/examples/forbidden'
                sandbox_only:
                  $ref: '#/components/examples/sandbox_only'
        '404':
          description: '`game_not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
        '409':
          description: '`too_many_games`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many_games:
                  $ref: '#/components/examples/too_many_games'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`idempotency_key_reused`, `invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/games/{id}/players:
    post:
      operationId: join_game
      tags:
      - seating
      summary: Join a game
      description: Anyone with the game's id can take a seat while it is in the lobby. A profile has one
        seat at a table, so joining again gives that seat.
      security:
      - {}
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
            example:
              name: Bo
              seed: lucky socks
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seat'
              example:
                token: 7cm0bvQ-zoId2csYbS2j0GMZy4D9frBqrmmQqG8BEV8
                seat: 1
                game:
                  id: 8PYSPF9H
                  status: lobby
                  version: 2
                  scripted: false
                  settings:
                    turn_seconds: null
                    bot_delay_seconds: 2.0
                    spectators: true
                    reveal: true
                    max_players: 16
                    locked: false
                    anyone_starts: false
                    forfeit_after: null
                    advice: false
                    add_seconds: 0.0
                  players:
                  - seat: 0
                    name: Ida
                    bot: null
                    host: true
                    away: false
                    left: false
                    profile_id: null
                    display_name: Ida
                    quit: false
                    rating: null
                    left_because: null
                  - seat: 1
                    name: Bo
                    bot: null
                    host: false
                    away: false
                    left: false
                    profile_id: null
                    display_name: Bo
                    quit: false
                    rating: null
                    left_because: null
                  order:
                  - 0
                  - 1
                  you: 1
                  turn: null
                  result: null
                  rematch_id: null
                  fairness:
                    commitment: 8e66e82d9f645c31883b4477951489deb9f0b3fb594e09fb68d5503cfe0b4a7d
                    secret: null
                  series:
                    number: 1
                    previous_id: null
                    tally:
                    - seat: 0
                      wins: 0
                      losses: 0
                    - seat: 1
                      wins: 0
                      losses: 0
                  starts_at: null
                  rated: false
                  ruleset: meyer
                  options:
                    lives: 1
                    meyer_costs_two: true
                    lille_meyer: true
                    reversed_pairs: false
                    on_32: plain
                    free_order: false
                    blind_roll: false
                    must_raise: false
                    opener: lifter
                    until: one_is_left
                  state: null
                  legal_moves: []
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`, `forbidden`, `table_locked`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                forbidden:
                  $ref: '#/components/examples/forbidden'
                table_locked:
                  $ref: '#/components/examples/table_locked'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`table_full`, `too_many_games`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                table_full:
                  $ref: '#/components/examples/table_full'
                too_many_games:
                  $ref: '#/components/examples/too_many_games'
                wrong_status:
                  $ref: '#/components/examples/wrong_status'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`idempotency_key_reused`, `invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/games/{id}/bots:
    post:
      operationId: add_bot
      tags:
      - seating
      summary: Add a bot
      description: For the host, in the lobby.
      security:
      - SeatToken: []
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BotRequest'
            example:
              level: easy
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              example:
                game:
                  id: 8PYSPF9H
                  status: lobby
                  version: 3
                  scripted: false
                  settings:
                    turn_seconds: null
                    bot_delay_seconds: 2.0
                    spectators: true
                    reveal: true
                    max_players: 16
                    locked: false
                    anyone_starts: false
                    forfeit_after: null
                    advice: false
                    add_seconds: 0.0
                  players:
                  - seat: 0
                    name: Ida
                    bot: null
                    host: true
                    away: false
                    left: false
                    profile_id: null
                    display_name: Ida
                    quit: false
                    rating: null
                    left_because: null
                  - seat: 1
                    name: Bo
                    bot: null
                    host: false
                    away: false
                    left: false
                    profile_id: null
                    display_name: Bo
                    quit: false
                    rating: null
                    left_because: null
                  - seat: 2
                    name: Bot 2
                    bot: easy
                    host: false
                    away: false
                    left: false
                    profile_id: null
                    display_name: Bot 2
                    quit: false
                    rating: null
                    left_because: null
                  order:
                  - 0
                  - 1
                  - 2
                  you: 0
                  turn: null
                  result: null
                  rematch_id: null
                  fairness:
                    commitment: 8e66e82d9f645c31883b4477951489deb9f0b3fb594e09fb68d5503cfe0b4a7d
                    secret: null
                  series:
                    number: 1
                    previous_id: null
                    tally:
                    - seat: 0
                      wins: 0
                      losses: 0
                    - seat: 1
                      wins: 0
                      losses: 0
                    - seat: 2
                      wins: 0
                      losses: 0
                  starts_at: null
                  rated: false
                  ruleset: meyer
                  options:
                    lives: 1
                    meyer_costs_two: true
                    lille_meyer: true
                    reversed_pairs: false
                    on_32: plain
                    free_order: false
                    blind_roll: false
                    must_raise: false
                    opener: lifter
                    until: one_is_left
                  state: null
                  legal_moves: []
                events:
                - type: player_joined
                  version: 3
                  at: '2026-01-01T12:00:00Z'
                  text: Bot 2 joined the table.
                  seat: 2
                  name: Bot 2
                  bot: easy
                  seed: null
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`table_full`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                table_full:
                  $ref: '#/components/examples/table_full'
                wrong_status:
                  $ref: '#/components/examples/wrong_status'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`idempotency_key_reused`, `invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/games/{id}/players/{seat}:
    patch:
      operationId: set_away
      tags:
      - seating
      summary: Let a bot play a seat, or come back
      description: A player can do either for their own seat, and any move also brings them back. Any
        player can mark the one on turn as away from `turn.away_from`.
      security:
      - SeatToken: []
      parameters:
      - $ref: '#/components/parameters/id'
      - name: seat
        in: path
        required: true
        schema:
          type: integer
          minimum: 0
        example: 0
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AwayRequest'
            example:
              away: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              example:
                game:
                  id: 8PYSPF9H
                  status: lobby
                  version: 3
                  scripted: false
                  settings:
                    turn_seconds: null
                    bot_delay_seconds: 2.0
                    spectators: true
                    reveal: true
                    max_players: 16
                    locked: false
                    anyone_starts: false
                    forfeit_after: null
                    advice: false
                    add_seconds: 0.0
                  players:
                  - seat: 0
                    name: Ida
                    bot: null
                    host: true
                    away: false
                    left: false
                    profile_id: null
                    display_name: Ida
                    quit: false
                    rating: null
                    left_because: null
                  - seat: 1
                    name: Bo
                    bot: null
                    host: false
                    away: false
                    left: false
                    profile_id: null
                    display_name: Bo
                    quit: false
                    rating: null
                    left_because: null
                  - seat: 2
                    name: Bot 2
                    bot: easy
                    host: false
                    away: false
                    left: false
                    profile_id: null
                    display_name: Bot 2
                    quit: false
                    rating: null
                    left_because: null
                  order:
                  - 0
                  - 1
                  - 2
                  you: 0
                  turn: null
                  result: null
                  rematch_id: null
                  fairness:
                    commitment: 8e66e82d9f645c31883b4477951489deb9f0b3fb594e09fb68d5503cfe0b4a7d
                    secret: null
                  series:
                    number: 1
                    previous_id: null
                    tally:
                    - seat: 0
                      wins: 0
                      losses: 0
                    - seat: 1
                      wins: 0
                      losses: 0
                    - seat: 2
                      wins: 0
                      losses: 0
                  starts_at: null
                  rated: false
                  ruleset: meyer
                  options:
                    lives: 1
                    meyer_costs_two: true
                    lille_meyer: true
                    reversed_pairs: false
                    on_32: plain
                    free_order: false
                    blind_roll: false
                    must_raise: false
                    opener: lifter
                    until: one_is_left
                  state: null
                  legal_moves: []
                events: []
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_status:
                  $ref: '#/components/examples/wrong_status'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    delete:
      operationId: remove_player
      tags:
      - seating
      summary: Leave, or remove a player from the lobby
      description: The seat's token stops working. Only the host can remove someone else. A player who
        leaves while in play is replaced by a bot, and is placed last. With `erase`, a player who has
        left can still have the name erased.
      security:
      - SeatToken: []
      parameters:
      - $ref: '#/components/parameters/id'
      - name: seat
        in: path
        required: true
        schema:
          type: integer
          minimum: 0
        example: 2
      - $ref: '#/components/parameters/Accept-Language'
      - name: erase
        in: query
        schema:
          type: boolean
          default: false
          description: Also erase the name, in every version.
      - name: only_in_lobby
        in: query
        schema:
          type: boolean
          default: false
          description: Refuse, if the game has started.
      responses:
        '204':
          description: No Content
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_status:
                  $ref: '#/components/examples/wrong_status'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/games/{id}/rematch:
    post:
      operationId: rematch
      tags:
      - seating
      summary: Take a seat in the follow-up game
      description: It keeps the options, settings, bots, seat numbers and order, but no script. The first
        caller creates it and is its host. That counts as a new game of the app that made the first one.
        A player who missed or left the follow-up gets their seat in the evening's next game. That is
        `wrong_status` until the others have opened it, and `forbidden` for one who was removed from a
        game in between. A follow-up that has been deleted is `wrong_status` too.
      security:
      - SeatToken: []
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RematchRequest'
            example:
              seed: better luck
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seat'
              example:
                token: Ysr8L1894u2E8hk9dLfgM_UdfzL3Da7Ee9jGOmqRpJE
                seat: 0
                game:
                  id: 2H59HKQF
                  status: lobby
                  version: 1
                  scripted: false
                  settings:
                    turn_seconds: null
                    bot_delay_seconds: 2.0
                    spectators: true
                    reveal: true
                    max_players: 16
                    locked: false
                    anyone_starts: false
                    forfeit_after: null
                    advice: false
                    add_seconds: 0.0
                  players:
                  - seat: 0
                    name: Ida
                    bot: null
                    host: true
                    away: false
                    left: false
                    profile_id: null
                    display_name: Ida
                    quit: false
                    rating: null
                    left_because: null
                  order:
                  - 0
                  you: 0
                  turn: null
                  result: null
                  rematch_id: null
                  fairness:
                    commitment: 1cf51bf7c092e8129133f9e0a3562f61fea3730dade2a573615cf8f2cf2bdcea
                    secret: null
                  series:
                    number: 2
                    previous_id: 8PYSPF9H
                    tally:
                    - seat: 0
                      wins: 0
                      losses: 1
                    - seat: 1
                      wins: 1
                      losses: 0
                  starts_at: null
                  rated: false
                  ruleset: meyer
                  options:
                    lives: 1
                    meyer_costs_two: true
                    lille_meyer: true
                    reversed_pairs: false
                    on_32: plain
                    free_order: false
                    blind_roll: false
                    must_raise: false
                    opener: lifter
                    until: one_is_left
                  state: null
                  legal_moves: []
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`invalid_app_key`, `unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_app_key:
                  $ref: '#/components/examples/invalid_app_key'
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`, `forbidden`, `table_locked`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                forbidden:
                  $ref: '#/components/examples/forbidden'
                table_locked:
                  $ref: '#/components/examples/table_locked'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`table_full`, `too_many_games`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                table_full:
                  $ref: '#/components/examples/table_full'
                too_many_games:
                  $ref: '#/components/examples/too_many_games'
                wrong_status:
                  $ref: '#/components/examples/wrong_status'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/games/{id}:
    patch:
      operationId: change_table
      tags:
      - seating
      summary: Change a lobby
      description: For the host. It is repeated as a move is, and is a `version_conflict` if anyone has
        sat down or left, or the table has been changed, since `expected_version`.
      security:
      - SeatToken: []
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableChange'
            example:
              expected_version: 4
              settings:
                locked: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              example:
                game:
                  id: 8PYSPF9H
                  status: lobby
                  version: 5
                  scripted: false
                  settings:
                    turn_seconds: null
                    bot_delay_seconds: 2.0
                    spectators: true
                    reveal: true
                    max_players: 16
                    locked: true
                    anyone_starts: false
                    forfeit_after: null
                    advice: false
                    add_seconds: 0.0
                  players:
                  - seat: 0
                    name: Ida
                    bot: null
                    host: true
                    away: false
                    left: false
                    profile_id: null
                    display_name: Ida
                    quit: false
                    rating: null
                    left_because: null
                  - seat: 1
                    name: Bo
                    bot: null
                    host: false
                    away: false
                    left: false
                    profile_id: null
                    display_name: Bo
                    quit: false
                    rating: null
                    left_because: null
                  order:
                  - 0
                  - 1
                  you: 0
                  turn: null
                  result: null
                  rematch_id: null
                  fairness:
                    commitment: 8e66e82d9f645c31883b4477951489deb9f0b3fb594e09fb68d5503cfe0b4a7d
                    secret: null
                  series:
                    number: 1
                    previous_id: null
                    tally:
                    - seat: 0
                      wins: 0
                      losses: 0
                    - seat: 1
                      wins: 0
                      losses: 0
                  starts_at: null
                  rated: false
                  ruleset: meyer
                  options:
                    lives: 1
                    meyer_costs_two: true
                    lille_meyer: true
                    reversed_pairs: false
                    on_32: plain
                    free_order: false
                    blind_roll: false
                    must_raise: false
                    opener: lifter
                    until: one_is_left
                  state: null
                  legal_moves: []
                events:
                - type: table_changed
                  version: 5
                  at: '2026-01-01T12:00:00Z'
                  text: You changed the table's rules.
                  seat: 0
                  changed:
                  - locked
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`version_conflict`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                version_conflict:
                  $ref: '#/components/examples/version_conflict'
                wrong_status:
                  $ref: '#/components/examples/wrong_status'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    get:
      operationId: get_game
      tags:
      - reading
      summary: Read a game
      description: The newest version, as the caller may see it. To poll, send the last `ETag` as `If-None-Match`.
      security:
      - SeatToken: []
      - {}
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 8PYSPF9H
                status: playing
                version: 8
                scripted: false
                settings:
                  turn_seconds: null
                  bot_delay_seconds: 2.0
                  spectators: true
                  reveal: true
                  max_players: 16
                  locked: true
                  anyone_starts: false
                  forfeit_after: null
                  advice: false
                  add_seconds: 0.0
                players:
                - seat: 0
                  name: Ida
                  bot: null
                  host: true
                  away: false
                  left: false
                  profile_id: null
                  display_name: Ida
                  quit: false
                  rating: null
                  left_because: null
                - seat: 1
                  name: Bo
                  bot: null
                  host: false
                  away: false
                  left: false
                  profile_id: null
                  display_name: Bo
                  quit: false
                  rating: null
                  left_because: null
                order:
                - 0
                - 1
                you: 1
                turn:
                  seat: 1
                  since: '2026-01-01T12:00:00Z'
                  deadline: null
                  away_from: '2026-01-02T12:00:00Z'
                  open_from: null
                result: null
                rematch_id: null
                fairness:
                  commitment: 8e66e82d9f645c31883b4477951489deb9f0b3fb594e09fb68d5503cfe0b4a7d
                  secret: null
                series:
                  number: 1
                  previous_id: null
                  tally:
                  - seat: 0
                    wins: 0
                    losses: 0
                  - seat: 1
                    wins: 0
                    losses: 0
                starts_at: null
                rated: false
                ruleset: meyer
                options:
                  lives: 1
                  meyer_costs_two: true
                  lille_meyer: true
                  reversed_pairs: false
                  on_32: plain
                  free_order: false
                  blind_roll: false
                  must_raise: false
                  opener: lifter
                  until: one_is_left
                state:
                  round: 1
                  seats:
                  - seat: 0
                    lives: 1
                    out: false
                  - seat: 1
                    lives: 1
                    out: false
                  call:
                    value: 62
                    seat: 0
                  previous_call: null
                  thrown_by: 0
                  blind: false
                  dice: null
                  value: null
                  last_lift: null
                legal_moves:
                - type: roll
                - type: pass
                - type: lift
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '304':
          description: Nothing has changed.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/games/{id}/start:
    post:
      operationId: start_game
      tags:
      - playing
      summary: Start a game
      description: For the host, or with `anyone_starts` for any player. A repeat changes nothing, and
        gives the present view with no events.
      security:
      - SeatToken: []
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartRequest'
            example:
              first_seat: 0
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              example:
                game:
                  id: 8PYSPF9H
                  status: playing
                  version: 6
                  scripted: false
                  settings:
                    turn_seconds: null
                    bot_delay_seconds: 2.0
                    spectators: true
                    reveal: true
                    max_players: 16
                    locked: true
                    anyone_starts: false
                    forfeit_after: null
                    advice: false
                    add_seconds: 0.0
                  players:
                  - seat: 0
                    name: Ida
                    bot: null
                    host: true
                    away: false
                    left: false
                    profile_id: null
                    display_name: Ida
                    quit: false
                    rating: null
                    left_because: null
                  - seat: 1
                    name: Bo
                    bot: null
                    host: false
                    away: false
                    left: false
                    profile_id: null
                    display_name: Bo
                    quit: false
                    rating: null
                    left_because: null
                  order:
                  - 0
                  - 1
                  you: 0
                  turn:
                    seat: 0
                    since: '2026-01-01T12:00:00Z'
                    deadline: null
                    away_from: '2026-01-02T12:00:00Z'
                    open_from: null
                  result: null
                  rematch_id: null
                  fairness:
                    commitment: 8e66e82d9f645c31883b4477951489deb9f0b3fb594e09fb68d5503cfe0b4a7d
                    secret: null
                  series:
                    number: 1
                    previous_id: null
                    tally:
                    - seat: 0
                      wins: 0
                      losses: 0
                    - seat: 1
                      wins: 0
                      losses: 0
                  starts_at: null
                  rated: false
                  ruleset: meyer
                  options:
                    lives: 1
                    meyer_costs_two: true
                    lille_meyer: true
                    reversed_pairs: false
                    on_32: plain
                    free_order: false
                    blind_roll: false
                    must_raise: false
                    opener: lifter
                    until: one_is_left
                  state:
                    round: 1
                    seats:
                    - seat: 0
                      lives: 1
                      out: false
                    - seat: 1
                      lives: 1
                      out: false
                    call: null
                    previous_call: null
                    thrown_by: null
                    blind: false
                    dice: null
                    value: null
                    last_lift: null
                  legal_moves:
                  - type: roll
                events:
                - type: game_started
                  version: 6
                  at: '2026-01-01T12:00:00Z'
                  text: The game has begun.
                  order:
                  - 0
                  - 1
                  seed: null
                  seed_digest: f29c429188b7a04325e9fe42ee99c5beedda4a60d74e697f83ecd92a60493eae
                - type: round_started
                  version: 6
                  at: '2026-01-01T12:00:00Z'
                  text: Round 1 begins.
                  round: 1
                  seat: 0
                - type: turn_started
                  version: 6
                  at: '2026-01-01T12:00:00Z'
                  text: It is your turn.
                  seat: 0
                  deadline: null
                  open_from: null
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`too_few_players`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_few_players:
                  $ref: '#/components/examples/too_few_players'
                wrong_status:
                  $ref: '#/components/examples/wrong_status'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/games/{id}/moves:
    post:
      operationId: play_move
      tags:
      - playing
      summary: Make a move
      description: Post an entry of `legal_moves` with that view's `version`. The same move from the same
        version gets its first answer again, however much later, so a request can always be sent again.
      security:
      - SeatToken: []
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
            examples:
              step_1:
                value:
                  move:
                    type: roll
                  expected_version: 6
              step_2:
                value:
                  move:
                    type: call
                    value: 62
                  expected_version: 7
              step_3:
                value:
                  move:
                    type: lift
                  expected_version: 8
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              example:
                game:
                  id: 8PYSPF9H
                  status: finished
                  version: 9
                  scripted: false
                  settings:
                    turn_seconds: null
                    bot_delay_seconds: 2.0
                    spectators: true
                    reveal: true
                    max_players: 16
                    locked: true
                    anyone_starts: false
                    forfeit_after: null
                    advice: false
                    add_seconds: 0.0
                  players:
                  - seat: 0
                    name: Ida
                    bot: null
                    host: true
                    away: false
                    left: false
                    profile_id: null
                    display_name: Ida
                    quit: false
                    rating: null
                    left_because: null
                  - seat: 1
                    name: Bo
                    bot: null
                    host: false
                    away: false
                    left: false
                    profile_id: null
                    display_name: Bo
                    quit: false
                    rating: null
                    left_because: null
                  order:
                  - 0
                  - 1
                  you: 1
                  turn: null
                  result:
                    places:
                    - - 1
                    - - 0
                    winners:
                    - 1
                    losers:
                    - 0
                    reason: played_out
                  rematch_id: null
                  fairness:
                    commitment: 8e66e82d9f645c31883b4477951489deb9f0b3fb594e09fb68d5503cfe0b4a7d
                    secret: 56b74c37e35e5efd1805eaca7a7b8279178acfceb84295f60f553083122fff2e
                  series:
                    number: 1
                    previous_id: null
                    tally:
                    - seat: 0
                      wins: 0
                      losses: 1
                    - seat: 1
                      wins: 1
                      losses: 0
                  starts_at: null
                  rated: false
                  ruleset: meyer
                  options:
                    lives: 1
                    meyer_costs_two: true
                    lille_meyer: true
                    reversed_pairs: false
                    on_32: plain
                    free_order: false
                    blind_roll: false
                    must_raise: false
                    opener: lifter
                    until: one_is_left
                  state:
                    round: 1
                    seats:
                    - seat: 0
                      lives: 0
                      out: true
                    - seat: 1
                      lives: 1
                      out: false
                    call: null
                    previous_call: null
                    thrown_by: null
                    blind: false
                    dice: null
                    value: null
                    last_lift:
                      round: 1
                      call:
                        value: 62
                        seat: 0
                      lifter: 1
                      dice:
                      - 4
                      - 1
                      value: 41
                      wrong: 0
                      lives_lost: 1
                      thrown_by: 0
                      blind: false
                  legal_moves: []
                events:
                - type: cup_lifted
                  version: 9
                  at: '2026-01-01T12:00:00Z'
                  text: You lifted the cup and found 41. The call was 62, so Ida lied and lost the round.
                  stand_in: null
                  lift:
                    round: 1
                    call:
                      value: 62
                      seat: 0
                    lifter: 1
                    dice:
                    - 4
                    - 1
                    value: 41
                    wrong: 0
                    lives_lost: 1
                    thrown_by: 0
                    blind: false
                - type: life_lost
                  version: 9
                  at: '2026-01-01T12:00:00Z'
                  text: Ida lost a life and has none left.
                  seat: 0
                  count: 1
                  lives: 0
                - type: players_out
                  version: 9
                  at: '2026-01-01T12:00:00Z'
                  text: Ida is out.
                  seats:
                  - 0
                - type: game_finished
                  version: 9
                  at: '2026-01-01T12:00:00Z'
                  text: The game is over. You won, and Ida lost.
                  result:
                    places:
                    - - 1
                    - - 0
                    winners:
                    - 1
                    losers:
                    - 0
                    reason: played_out
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`illegal_move`, `not_your_turn`, `version_conflict`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                version_conflict:
                  $ref: '#/components/examples/version_conflict'
                wrong_status:
                  $ref: '#/components/examples/wrong_status'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/games/{id}/reactions:
    post:
      operationId: send_reaction
      tags:
      - playing
      summary: React
      description: At most once in two seconds. It goes to the sockets that subscribed with `reactions`,
        makes no version, and is not stored.
      security:
      - SeatToken: []
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReactionRequest'
            example:
              reaction: cheers
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/games/{id}/odds:
    get:
      operationId: get_odds
      tags:
      - playing
      summary: Get the odds of the legal moves
      description: The chance that a call or bid is true, that a new throw will be good enough, or that
        a lift will win. It follows from this player's view alone, and allows for nobody's bluffing. The
        list is empty when dice decide nothing, as in Brede Mette.
      security:
      - SeatToken: []
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/Accept-Language'
      - name: version
        in: query
        schema:
          type: integer
          minimum: 1
          description: By default, the newest.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
              example:
                odds:
                - move:
                    type: roll
                  chance: 0.5
                - move:
                    type: lift
                  chance: 0.5
                version: 8
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/games/{id}/advice:
    get:
      operationId: get_advice
      tags:
      - playing
      summary: Ask the expert
      description: What the `expert` bot would play from this seat's knowledge, and how often. It is given
        where no other person has sat, where `settings.advice` is on, and for any version of a finished
        game.
      security:
      - SeatToken: []
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/Accept-Language'
      - name: version
        in: query
        schema:
          type: integer
          minimum: 1
          description: By default, the newest.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice'
              example:
                version: 8
                exact: true
                advice:
                - move:
                    type: roll
                  share: 0.8651
                - move:
                    type: lift
                  share: 0.1349
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/games/{id}/events:
    get:
      operationId: list_events
      tags:
      - reading
      summary: List a game's events
      description: A page holds whole versions, and may end well before `limit`. Pass its `last_version`
        as the next `after`, for as long as `has_more` is true.
      security:
      - SeatToken: []
      - {}
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/Accept-Language'
      - name: after
        in: query
        schema:
          type: integer
          minimum: 0
          default: 0
          description: Give the versions above this one.
      - name: limit
        in: query
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
          description: The most versions to give.
      - name: reveal
        in: query
        schema:
          type: boolean
          default: false
          description: Show all that was hidden, once it is over.
      - name: public
        in: query
        schema:
          type: boolean
          default: false
          description: Give a player the spectator's reading.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              example:
                events:
                - type: game_started
                  version: 6
                  at: '2026-01-01T12:00:00Z'
                  text: The game has begun.
                  order:
                  - 0
                  - 1
                  seed: null
                  seed_digest: f29c429188b7a04325e9fe42ee99c5beedda4a60d74e697f83ecd92a60493eae
                - type: round_started
                  version: 6
                  at: '2026-01-01T12:00:00Z'
                  text: Round 1 begins.
                  round: 1
                  seat: 0
                - type: turn_started
                  version: 6
                  at: '2026-01-01T12:00:00Z'
                  text: It is your turn.
                  seat: 0
                  deadline: null
                  open_from: null
                - type: dice_rolled
                  version: 7
                  at: '2026-01-01T12:00:00Z'
                  text: You rolled 41.
                  stand_in: null
                  seat: 0
                  dice:
                  - 4
                  - 1
                  value: 41
                  blind: false
                  shown: false
                - type: call_made
                  version: 8
                  at: '2026-01-01T12:00:00Z'
                  text: You called 62.
                  stand_in: null
                  seat: 0
                  value: 62
                - type: turn_started
                  version: 8
                  at: '2026-01-01T12:00:00Z'
                  text: It is Bo's turn.
                  seat: 1
                  deadline: null
                  open_from: null
                last_version: 8
                has_more: true
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_status:
                  $ref: '#/components/examples/wrong_status'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/games/{id}/versions/{version}:
    get:
      operationId: get_version
      tags:
      - reading
      summary: Read a game as it once stood
      description: For replays. The caller sees what they could see then.
      security:
      - SeatToken: []
      - {}
      parameters:
      - $ref: '#/components/parameters/id'
      - name: version
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
        example: 3
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 8PYSPF9H
                status: lobby
                version: 3
                scripted: false
                settings:
                  turn_seconds: null
                  bot_delay_seconds: 2.0
                  spectators: true
                  reveal: true
                  max_players: 16
                  locked: false
                  anyone_starts: false
                  forfeit_after: null
                  advice: false
                  add_seconds: 0.0
                players:
                - seat: 0
                  name: Ida
                  bot: null
                  host: true
                  away: false
                  left: false
                  profile_id: null
                  display_name: Ida
                  quit: false
                  rating: null
                  left_because: null
                - seat: 1
                  name: Bo
                  bot: null
                  host: false
                  away: false
                  left: false
                  profile_id: null
                  display_name: Bo
                  quit: false
                  rating: null
                  left_because: null
                - seat: 2
                  name: Bot 2
                  bot: easy
                  host: false
                  away: false
                  left: false
                  profile_id: null
                  display_name: Bot 2
                  quit: false
                  rating: null
                  left_because: null
                order:
                - 0
                - 1
                - 2
                you: 0
                turn: null
                result: null
                rematch_id: null
                fairness:
                  commitment: 8e66e82d9f645c31883b4477951489deb9f0b3fb594e09fb68d5503cfe0b4a7d
                  secret: null
                series:
                  number: 1
                  previous_id: null
                  tally:
                  - seat: 0
                    wins: 0
                    losses: 0
                  - seat: 1
                    wins: 0
                    losses: 0
                  - seat: 2
                    wins: 0
                    losses: 0
                starts_at: null
                rated: false
                ruleset: meyer
                options:
                  lives: 1
                  meyer_costs_two: true
                  lille_meyer: true
                  reversed_pairs: false
                  on_32: plain
                  free_order: false
                  blind_roll: false
                  must_raise: false
                  opener: lifter
                  until: one_is_left
                state: null
                legal_moves: []
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/rulesets/{ruleset}/guide:
    get:
      operationId: get_guide
      tags:
      - learning
      summary: Explain a game
      description: How to play under the options in the query, in a minute's reading, with what each type
        of move does and what it risks. An option that is left out has its default, and one of another
        game is refused.
      security: []
      parameters:
      - name: ruleset
        in: path
        required: true
        schema:
          type: string
        example: snyd
      - $ref: '#/components/parameters/Accept-Language'
      - name: lives
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 10
      - name: meyer_costs_two
        in: query
        schema:
          type: boolean
      - name: lille_meyer
        in: query
        schema:
          type: boolean
      - name: reversed_pairs
        in: query
        schema:
          type: boolean
      - name: on_32
        in: query
        schema:
          $ref: '#/components/schemas/On32'
      - name: free_order
        in: query
        schema:
          type: boolean
      - name: blind_roll
        in: query
        schema:
          type: boolean
      - name: must_raise
        in: query
        schema:
          type: boolean
      - name: opener
        in: query
        schema:
          $ref: '#/components/schemas/Opener'
      - name: until
        in: query
        schema:
          $ref: '#/components/schemas/Until'
      - name: dice
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 6
      - name: stairs
        in: query
        schema:
          type: boolean
      - name: unnamed_bids
        in: query
        schema:
          type: boolean
      - name: transfer_to
        in: query
        schema:
          $ref: '#/components/schemas/TransferTo'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Guide'
              example:
                sections:
                - title: How to win
                  text: Everyone starts with 6 dice. The first to be rid of all their dice wins, and the
                    last player with dice loses.
                - title: Your turn
                  text: 'You see only your own dice, but bid on everyone''s: “3 fours” claims that the
                    whole table has at least three. Bid higher than the last player, or lift.'
                - title: What beats what
                  text: 'A higher count is a higher bid, and so is the same count of a higher face: 3
                    fives beats 3 fours, and 4 twos beats both. “3 of a kind” comes just below 3 twos,
                    and counts whichever face gives the most.'
                - title: What counts
                  text: 'Ones are jokers: they count as any face, and cannot be bid. A whole hand that
                    runs 1, 2, 3 and so on is a stair. It counts as all jokers, plus one, so a lone 1
                    counts as two.'
                - title: When the cups are lifted
                  text: If there are as many as was bid, the lifter loses the round. If not, the bidder
                    does. Everyone but the loser puts a die away, and the loser opens the next round.
                moves:
                - type: bid
                  label: Bid
                  help: Claim at least so many in all. If a lift shows fewer, all but you put a die away.
                - type: lift
                  label: Lift
                  help: Doubt the bid. If there are too few, you put a die away. If not, all but you do.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
  /v1/games/{id}/choices:
    get:
      operationId: get_choices
      tags:
      - learning
      summary: Put the legal moves in words
      description: A label for each legal move, and for each other card in the hand the reason why it
        cannot be played now, on turn or off.
      security:
      - SeatToken: []
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Choices'
              example:
                version: 8
                choices:
                - move:
                    type: roll
                  label: Roll
                - move:
                    type: pass
                  label: Pass
                - move:
                    type: lift
                  label: Lift
                blocked: []
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/profiles:
    post:
      operationId: create_profile
      tags:
      - profiles
      summary: Create a profile
      description: 'It has no password or e-mail address: whoever holds the token is that person. Send
        the token when creating or joining a game, to tie the seat to the profile.'
      security:
      - AppKey: []
      - {}
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProfileRequest'
            example:
              name: Ida
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              example:
                token: profile.JNBD0JD5TF5XGDF7VHNX.PNa7N2n9Q8qp4cYNB-wEIFIik53L3HZQRxmjs2HGz7Q
                profile:
                  id: JNBD0JD5TF5XGDF7VHNX
                  name: Ida
                  created_at: '2026-01-01T12:00:00Z'
                  stats: []
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`invalid_app_key`, `unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_app_key:
                  $ref: '#/components/examples/invalid_app_key'
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`idempotency_key_reused`, `invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/me:
    get:
      operationId: get_me
      tags:
      - profiles
      summary: Read your profile
      description: Its stats follow a game's end by a moment.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              example:
                id: JNBD0JD5TF5XGDF7VHNX
                name: Ida Kjær
                created_at: '2026-01-01T12:00:00Z'
                stats: []
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    patch:
      operationId: rename_me
      tags:
      - profiles
      summary: Change your name
      description: The new name is for the seats that you take from now on. That includes a rematch, unless
        you sat down under another name than your profile's.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProfileRequest'
            example:
              name: Ida Kjær
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              example:
                id: JNBD0JD5TF5XGDF7VHNX
                name: Ida Kjær
                created_at: '2026-01-01T12:00:00Z'
                stats: []
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    delete:
      operationId: erase_me
      tags:
      - profiles
      summary: Erase your profile
      description: Its sessions end at once. Then it leaves its unfinished games, and its name is erased
        from all of its games. This cannot be undone.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '204':
          description: No Content
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/me/games:
    get:
      operationId: list_my_games
      tags:
      - profiles
      summary: List your games
      description: The unfinished ones, with those on your turn first, or else the finished ones, newest
        first. Each comes with a seat's token that works on any of your devices.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - name: finished
        in: query
        schema:
          type: boolean
          default: false
          description: List the games that are over instead.
      - name: limit
        in: query
        schema:
          type: integer
          maximum: 30
          minimum: 1
          default: 30
          description: The most games to give.
      - name: cursor
        in: query
        schema:
          type: string
          default: ''
          description: The `next_cursor` of the page before.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
              example:
                games:
                - token: 4XPRrNmnRoYoXgj6vEpb4YlboMvSD_Pht9Rph3Im9ag
                  seat: 0
                  game:
                    id: 64JTJ6KM
                    status: lobby
                    version: 1
                    scripted: false
                    settings:
                      turn_seconds: null
                      bot_delay_seconds: 2.0
                      spectators: true
                      reveal: true
                      max_players: 16
                      locked: false
                      anyone_starts: false
                      forfeit_after: null
                      advice: false
                      add_seconds: 0.0
                    players:
                    - seat: 0
                      name: Ida
                      bot: null
                      host: true
                      away: false
                      left: false
                      profile_id: JNBD0JD5TF5XGDF7VHNX
                      display_name: Ida
                      quit: false
                      rating: null
                      left_because: null
                    order:
                    - 0
                    you: 0
                    turn: null
                    result: null
                    rematch_id: null
                    fairness:
                      commitment: 73a8321ab2506d7a2cf0f6d5870f9ab0601feac4e0cb9f7faa15c6f199eac351
                      secret: null
                    series:
                      number: 1
                      previous_id: null
                      tally:
                      - seat: 0
                        wins: 0
                        losses: 0
                    starts_at: null
                    rated: false
                    ruleset: snyd
                    options:
                      dice: 6
                      stairs: true
                      unnamed_bids: true
                    state: null
                    legal_moves: []
                  rating_change: null
                next_cursor: null
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/me/link-codes:
    post:
      operationId: create_link_code
      tags:
      - profiles
      summary: Get a code for another device
      description: It lasts ten minutes, and works once.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LinkCode'
              example:
                code: APHZ3XPPFFDF
                expires_at: '2026-01-01T12:10:00Z'
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`idempotency_key_reused`, `invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/sessions:
    post:
      operationId: create_session
      tags:
      - profiles
      summary: Sign in with a link code
      description: 'The code is read as a game''s is: in either case, and with any spaces or punctuation.'
      security:
      - AppKey: []
      - {}
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SessionRequest'
            example:
              code: APHZ3XPPFFDF
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              example:
                token: profile.JNBD0JD5TF5XGDF7VHNX.erzR3C7KXnJujnnIdvyaUUimPLlBfdMuac1opNYfwE8
                profile:
                  id: JNBD0JD5TF5XGDF7VHNX
                  name: Ida Kjær
                  created_at: '2026-01-01T12:00:00Z'
                  stats: []
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`invalid_app_key`, `unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_app_key:
                  $ref: '#/components/examples/invalid_app_key'
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`idempotency_key_reused`, `invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/me/sessions:
    delete:
      operationId: end_other_sessions
      tags:
      - profiles
      summary: Sign your other devices out
      description: Every link code ends too, and so do the seats' tokens, on this device as well. List
        your games to get the new ones.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '204':
          description: No Content
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/profiles/{profile_id}:
    get:
      operationId: get_profile
      tags:
      - profiles
      summary: Read another's profile
      description: Any profile of the same app, by a player's `profile_id`.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/profile_id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              example:
                id: JNBD0JD5TF5XGDF7VHNX
                name: Ida Kjær
                created_at: '2026-01-01T12:00:00Z'
                stats: []
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/quick-games:
    post:
      operationId: quick_game
      tags:
      - quick games
      summary: Take a seat among strangers
      description: The table starts by itself, when it is full or at its `starts_at`. While the profile
        waits or is in play there, asking alike gives the same seat. To cancel, leave with `only_in_lobby`.
        A repeat with the same key gives the same seat even after the start, and is `forbidden` after
        a cancel or once the game is deleted. A request that got a 5xx may have its seat. If it has none,
        asking for something else cancels it.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/Required-Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickGameRequest'
            example:
              ruleset: snyd
              players: 3
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seat'
              example:
                token: o7X6K4qjvOF6-gRcoDlASoPbdlHbtFh8_aQ_UV0X3_c.TSwBKPYDPMTnU9uYHM2kiA
                seat: 0
                game:
                  id: N5MZV2CT
                  status: lobby
                  version: 1
                  scripted: false
                  settings:
                    turn_seconds: 30
                    bot_delay_seconds: 2.0
                    spectators: true
                    reveal: true
                    max_players: 3
                    locked: false
                    anyone_starts: false
                    forfeit_after: 3
                    advice: false
                    add_seconds: 3.0
                  players:
                  - seat: 0
                    name: Ida Kjær
                    bot: null
                    host: false
                    away: false
                    left: false
                    profile_id: JNBD0JD5TF5XGDF7VHNX
                    display_name: Ida Kjær
                    quit: false
                    rating: null
                    left_because: null
                  order:
                  - 0
                  you: 0
                  turn: null
                  result: null
                  rematch_id: null
                  fairness:
                    commitment: 48bbc2c669bf707b9ddf246df209a34fe112c45c5375becc9f7bbb1f597d5ef3
                    secret: null
                  series:
                    number: 1
                    previous_id: null
                    tally:
                    - seat: 0
                      wins: 0
                      losses: 0
                  starts_at: '2026-01-01T12:00:20Z'
                  rated: false
                  ruleset: snyd
                  options:
                    dice: 6
                    stairs: true
                    unnamed_bids: true
                  state: null
                  legal_moves: []
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`invalid_app_key`, `unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_app_key:
                  $ref: '#/components/examples/invalid_app_key'
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '409':
          description: '`already_waiting`, `too_many_games`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_waiting:
                  $ref: '#/components/examples/already_waiting'
                too_many_games:
                  $ref: '#/components/examples/too_many_games'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`idempotency_key_reused`, `invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/leaderboards/{ruleset}:
    get:
      operationId: get_leaderboard
      tags:
      - quick games
      summary: Read a leaderboard
      description: The best 100 of this app's profiles that have ten or more rated games. With `friends`,
        you and your friends instead, each with at least one.
      security:
      - ProfileToken: []
      parameters:
      - name: ruleset
        in: path
        required: true
        schema:
          type: string
        example: snyd
      - $ref: '#/components/parameters/Accept-Language'
      - name: friends
        in: query
        schema:
          type: boolean
          default: false
          description: Rank only you and your friends.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
              example:
                entries: []
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/me/friends/{profile_id}:
    put:
      operationId: add_friend
      tags:
      - friends
      summary: Ask to be friends, or accept
      description: You can have 200 friends and requests of your own. A repeat changes nothing.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/profile_id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Friend'
              example:
                profile_id: NWMW0GEDY6MW76BRT9FE
                name: Bo
                state: friend
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`list_full`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                list_full:
                  $ref: '#/components/examples/list_full'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    delete:
      operationId: remove_friend
      tags:
      - friends
      summary: Withdraw, decline or end a friendship
      description: It ends for both, and so do your invitations to each other.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/profile_id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '204':
          description: No Content
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/me/friends:
    get:
      operationId: list_friends
      tags:
      - friends
      summary: List your friends and requests
      description: The latest first. Of the requests from others, the 50 newest are kept.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FriendList'
              example:
                friends:
                - profile_id: NWMW0GEDY6MW76BRT9FE
                  name: Bo
                  state: friend
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/games/{id}/invitations:
    post:
      operationId: invite_friend
      tags:
      - friends
      summary: Invite a friend
      description: For a profile's seat, in a lobby. To accept is to join. The host's invitation opens
        a `locked` table, but never past a removal or a block.
      security:
      - SeatToken: []
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationRequest'
            example:
              profile_id: NWMW0GEDY6MW76BRT9FE
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_status:
                  $ref: '#/components/examples/wrong_status'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/me/invitations:
    get:
      operationId: list_invitations
      tags:
      - friends
      summary: List your invitations
      description: The newest first, and one for each game. It stays until it is taken or declined, or
        the lobby is over.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationList'
              example:
                invitations:
                - game_id: 9VSB5RQJ
                  ruleset: meyer
                  by:
                    profile_id: JNBD0JD5TF5XGDF7VHNX
                    name: Ida Kjær
                  created_at: '2026-01-01T12:00:00Z'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/me/invitations/{game_id}:
    delete:
      operationId: decline_invitation
      tags:
      - friends
      summary: Decline an invitation
      description: The friend is not told. A repeat changes nothing.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/game_id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '204':
          description: No Content
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '404':
          description: '`game_not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/me/device:
    get:
      operationId: get_device
      tags:
      - notifications
      summary: Read this session's device
      description: With the key that a browser subscribes with.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeviceInfo'
              example:
                web_push_key: BMnQzPNn9-H9f0Xw72ma6xFYFBVd9LRMWdqZZBSK7CUJ5hcYIEWb1-NxDH0zwPBDHjiwxQ1SycPI_nNSp322qos
                kind: expo
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    put:
      operationId: set_device
      tags:
      - notifications
      summary: Get notifications on this device
      description: It replaces the session's last device, and ends with the session. A profile keeps its
        ten newest. A browser's endpoint must be at one of the browsers' push services.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDevice'
            example:
              kind: expo
              token: ExponentPushToken[7bQk2mXzR4tVw9yLc3HsNd]
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    delete:
      operationId: remove_device
      tags:
      - notifications
      summary: Get no more notifications on this device
      description: A repeat changes nothing.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '204':
          description: No Content
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/me/blocks/{profile_id}:
    put:
      operationId: block_profile
      tags:
      - safety
      summary: Block a profile
      description: You are never seated together in a quick game, and you leave one where you both wait.
        A table that you host is locked to them, and a friendship ends. They are not told, and a game
        that you are both in goes on.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/profile_id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '204':
          description: No Content
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`list_full`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                list_full:
                  $ref: '#/components/examples/list_full'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    delete:
      operationId: unblock_profile
      tags:
      - safety
      summary: End a block
      description: A repeat changes nothing.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/profile_id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '204':
          description: No Content
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/me/blocks:
    get:
      operationId: list_blocks
      tags:
      - safety
      summary: List your blocks
      description: At most 200, the latest first.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockList'
              example:
                blocks:
                - profile_id: JNBD0JD5TF5XGDF7VHNX
                  name: Ida Kjær
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/games/{id}/reports:
    post:
      operationId: report_player
      tags:
      - safety
      summary: Report a player
      description: It goes to those who run the app, also after you have left. A second report about the
        same seat replaces the reason and the note.
      security:
      - SeatToken: []
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportRequest'
            example:
              seat: 0
              reason: abuse
              note: Laughs at every loss.
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/me/export:
    get:
      operationId: export_me
      tags:
      - safety
      summary: Export your data
      description: All that is kept about your profile, with its games by id. At most five times a minute.
      security:
      - ProfileToken: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
              example:
                profile:
                  id: NWMW0GEDY6MW76BRT9FE
                  name: Bo
                  created_at: '2026-01-01T12:00:00Z'
                  stats: []
                  external_id: user-1207
                  banned: false
                games:
                - 64JTJ6KM
                records:
                  blocks:
                  - profile_id: JNBD0JD5TF5XGDF7VHNX
                  devices: []
                  friend: []
                  games:
                  - played_at: '2026-01-01T12:00:00Z'
                  invitations: []
                  matching: []
                  profile_report:
                  - created_at: '2026-01-01T12:00:00Z'
                    game_id: 64JTJ6KM
                    seat: '0'
                    reason: abuse
                    note: Laughs at every loss.
                  seat: []
                  sessions:
                  - count: '1'
                    signed_in_at: '2026-01-01T12:00:00Z'
                  stats: []
                complete: true
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/app/reports:
    get:
      operationId: list_reports
      tags:
      - moderating
      summary: List the open reports
      description: The oldest first. A page can be short, so read on for as long as there is a `next_cursor`.
      security:
      - SecretKey: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - name: limit
        in: query
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 50
          description: The most reports to give.
      - name: cursor
        in: query
        schema:
          type: string
          default: ''
          description: The `next_cursor` of the page before.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportPage'
              example:
                reports:
                - id: 1767268800000001VEC6TFSD
                  created_at: '2026-01-01T12:00:00Z'
                  game_id: 64JTJ6KM
                  seat: 0
                  name: Ida
                  profile_id: JNBD0JD5TF5XGDF7VHNX
                  by_seat: 1
                  reason: abuse
                  note: Laughs at every loss.
                next_cursor: null
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/app/reports/{id}:
    delete:
      operationId: dismiss_report
      tags:
      - moderating
      summary: Dismiss a report
      description: It has been dealt with, and is deleted. A repeat changes nothing.
      security:
      - SecretKey: []
      parameters:
      - $ref: '#/components/parameters/report_id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '204':
          description: No Content
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/app/profiles:
    get:
      operationId: find_profiles
      tags:
      - moderating
      summary: Find a user's profile
      description: By the app's own id for them. There is one, or none.
      security:
      - SecretKey: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - name: external_id
        in: query
        required: true
        schema:
          type: string
          minLength: 1
          maxLength: 128
          description: The app's id for them.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProfileList'
              example:
                profiles:
                - id: NWMW0GEDY6MW76BRT9FE
                  name: Bo
                  created_at: '2026-01-01T12:00:00Z'
                  stats: []
                  external_id: user-1207
                  banned: false
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/app/profiles/{profile_id}:
    get:
      operationId: inspect_profile
      tags:
      - moderating
      summary: Read one of the app's profiles
      description: With its `external_id`, and whether it is banned.
      security:
      - SecretKey: []
      parameters:
      - $ref: '#/components/parameters/profile_id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManagedProfile'
              example:
                id: JNBD0JD5TF5XGDF7VHNX
                name: Ida Kjær
                created_at: '2026-01-01T12:00:00Z'
                stats: []
                external_id: null
                banned: false
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    patch:
      operationId: moderate_profile
      tags:
      - backend
      summary: Rename or ban a profile
      description: 'A banned profile is taken out of its games, and can then only read, export and erase
        itself. A new name is for the seats that it takes from now on: `erase_seats` erases the old one.'
      security:
      - SecretKey: []
      parameters:
      - $ref: '#/components/parameters/profile_id'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ModerationRequest'
            example:
              banned: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManagedProfile'
              example:
                id: JNBD0JD5TF5XGDF7VHNX
                name: Ida Kjær
                created_at: '2026-01-01T12:00:00Z'
                stats: []
                external_id: null
                banned: true
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    delete:
      operationId: erase_profile
      tags:
      - backend
      summary: Erase a profile
      description: As the profile itself can.
      security:
      - SecretKey: []
      parameters:
      - $ref: '#/components/parameters/profile_id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '204':
          description: No Content
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/app/bans:
    delete:
      operationId: lift_ban
      tags:
      - moderating
      summary: Lift the ban on a user
      description: It has outlasted the profile, if that was erased. A repeat changes nothing.
      security:
      - SecretKey: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - name: external_id
        in: query
        required: true
        schema:
          type: string
          minLength: 1
          maxLength: 128
          description: The app's id for them.
      responses:
        '204':
          description: No Content
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/app/profiles/{profile_id}/games:
    get:
      operationId: list_profile_games
      tags:
      - moderating
      summary: List a profile's games
      description: As the profile lists them, but with spectators' views and no tokens.
      security:
      - SecretKey: []
      parameters:
      - $ref: '#/components/parameters/profile_id'
      - $ref: '#/components/parameters/Accept-Language'
      - name: finished
        in: query
        schema:
          type: boolean
          default: false
          description: List the games that are over instead.
      - name: limit
        in: query
        schema:
          type: integer
          maximum: 30
          minimum: 1
          default: 30
          description: The most games to give.
      - name: cursor
        in: query
        schema:
          type: string
          default: ''
          description: The `next_cursor` of the page before.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
              example:
                games:
                - token: null
                  seat: 0
                  game:
                    id: 64JTJ6KM
                    status: lobby
                    version: 3
                    scripted: false
                    settings:
                      turn_seconds: null
                      bot_delay_seconds: 2.0
                      spectators: true
                      reveal: true
                      max_players: 16
                      locked: false
                      anyone_starts: false
                      forfeit_after: null
                      advice: false
                      add_seconds: 0.0
                    players:
                    - seat: 0
                      name: Ida
                      bot: null
                      host: true
                      away: false
                      left: false
                      profile_id: JNBD0JD5TF5XGDF7VHNX
                      display_name: Ida
                      quit: false
                      rating: null
                      left_because: null
                    - seat: 1
                      name: Bo
                      bot: null
                      host: false
                      away: false
                      left: false
                      profile_id: NWMW0GEDY6MW76BRT9FE
                      display_name: Bo
                      quit: false
                      rating: null
                      left_because: null
                    order:
                    - 0
                    - 1
                    you: null
                    turn: null
                    result: null
                    rematch_id: null
                    fairness:
                      commitment: 73a8321ab2506d7a2cf0f6d5870f9ab0601feac4e0cb9f7faa15c6f199eac351
                      secret: null
                    series:
                      number: 1
                      previous_id: null
                      tally:
                      - seat: 0
                        wins: 0
                        losses: 0
                      - seat: 1
                        wins: 0
                        losses: 0
                    starts_at: null
                    rated: false
                    ruleset: snyd
                    options:
                      dice: 6
                      stairs: true
                      unnamed_bids: true
                    state: null
                    legal_moves: []
                  rating_change: null
                - token: null
                  seat: 0
                  game:
                    id: 9VSB5RQJ
                    status: lobby
                    version: 1
                    scripted: false
                    settings:
                      turn_seconds: null
                      bot_delay_seconds: 2.0
                      spectators: true
                      reveal: true
                      max_players: 16
                      locked: false
                      anyone_starts: false
                      forfeit_after: null
                      advice: false
                      add_seconds: 0.0
                    players:
                    - seat: 0
                      name: Ida Kjær
                      bot: null
                      host: true
                      away: false
                      left: false
                      profile_id: JNBD0JD5TF5XGDF7VHNX
                      display_name: Ida Kjær
                      quit: false
                      rating: null
                      left_because: null
                    order:
                    - 0
                    you: null
                    turn: null
                    result: null
                    rematch_id: null
                    fairness:
                      commitment: e700922e6813022edaef122851aaffcd1587aea5fad1b44b21f038088aaec342
                      secret: null
                    series:
                      number: 1
                      previous_id: null
                      tally:
                      - seat: 0
                        wins: 0
                        losses: 0
                    starts_at: null
                    rated: false
                    ruleset: meyer
                    options:
                      lives: 6
                      meyer_costs_two: true
                      lille_meyer: true
                      reversed_pairs: false
                      on_32: plain
                      free_order: false
                      blind_roll: false
                      must_raise: false
                      opener: lifter
                      until: one_is_left
                    state: null
                    legal_moves: []
                  rating_change: null
                - token: null
                  seat: 0
                  game:
                    id: N5MZV2CT
                    status: lobby
                    version: 1
                    scripted: false
                    settings:
                      turn_seconds: 30
                      bot_delay_seconds: 2.0
                      spectators: true
                      reveal: true
                      max_players: 3
                      locked: false
                      anyone_starts: false
                      forfeit_after: 3
                      advice: false
                      add_seconds: 3.0
                    players:
                    - seat: 0
                      name: Ida Kjær
                      bot: null
                      host: false
                      away: false
                      left: false
                      profile_id: JNBD0JD5TF5XGDF7VHNX
                      display_name: Ida Kjær
                      quit: false
                      rating: null
                      left_because: null
                    order:
                    - 0
                    you: null
                    turn: null
                    result: null
                    rematch_id: null
                    fairness:
                      commitment: 48bbc2c669bf707b9ddf246df209a34fe112c45c5375becc9f7bbb1f597d5ef3
                      secret: null
                    series:
                      number: 1
                      previous_id: null
                      tally:
                      - seat: 0
                        wins: 0
                        losses: 0
                    starts_at: '2026-01-01T12:00:20Z'
                    rated: false
                    ruleset: snyd
                    options:
                      dice: 6
                      stairs: true
                      unnamed_bids: true
                    state: null
                    legal_moves: []
                  rating_change: null
                next_cursor: null
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/app/games/{id}/events:
    get:
      operationId: inspect_events
      tags:
      - moderating
      summary: List the events of one of the app's games
      description: As a spectator reads them, whatever `spectators` says.
      security:
      - SecretKey: []
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/Accept-Language'
      - name: after
        in: query
        schema:
          type: integer
          minimum: 0
          default: 0
          description: Give the versions above this one.
      - name: limit
        in: query
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
          description: The most versions to give.
      - name: reveal
        in: query
        schema:
          type: boolean
          default: false
          description: Show all that was hidden, once it is over.
      - name: public
        in: query
        schema:
          type: boolean
          default: false
          description: Give a player the spectator's reading.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              example:
                events:
                - type: game_created
                  version: 1
                  at: '2026-01-01T12:00:00Z'
                  text: The table is open.
                  commitment: 73a8321ab2506d7a2cf0f6d5870f9ab0601feac4e0cb9f7faa15c6f199eac351
                - type: player_joined
                  version: 1
                  at: '2026-01-01T12:00:00Z'
                  text: Ida joined the table.
                  seat: 0
                  name: Ida
                  bot: null
                  seed: null
                last_version: 1
                has_more: true
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_status:
                  $ref: '#/components/examples/wrong_status'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/app/usage:
    get:
      operationId: get_usage
      tags:
      - moderating
      summary: Count the app's games and new profiles
      description: By UTC day, the oldest first. A retry may have been counted twice.
      security:
      - SecretKey: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      - name: days
        in: query
        schema:
          type: integer
          maximum: 90
          minimum: 1
          default: 30
          description: How many days to give.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Usage'
              example:
                days:
                - date: '2025-12-31'
                  games_started: 0
                  games_finished: 0
                  profiles_created: 0
                - date: '2026-01-01'
                  games_started: 1
                  games_finished: 1
                  profiles_created: 2
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/app/sessions:
    post:
      operationId: create_user_session
      tags:
      - backend
      summary: Sign one of the app's own users in
      description: Their profile is made on first use. With a guest's `profile_token`, that profile becomes
        theirs instead. A tie between a user and a profile is never replaced.
      security:
      - SecretKey: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UserSessionRequest'
            example:
              external_id: user-1207
              name: Bo
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              example:
                token: profile.NWMW0GEDY6MW76BRT9FE.I5yDJWnd0c3Do0735yB4Fr2PnQ_NOhqLAhLRsfviVFE
                profile:
                  id: NWMW0GEDY6MW76BRT9FE
                  name: Bo
                  created_at: '2026-01-01T12:00:00Z'
                  stats: []
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  $ref: '#/components/examples/banned'
        '409':
          description: '`already_linked`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_linked:
                  $ref: '#/components/examples/already_linked'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
        '422':
          description: '`idempotency_key_reused`, `invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/app/profiles/{profile_id}/sessions:
    delete:
      operationId: end_sessions
      tags:
      - backend
      summary: Sign a profile out everywhere
      description: Its seats' tokens end too. A guest, who has no `external_id`, then has no way back
        in.
      security:
      - SecretKey: []
      parameters:
      - $ref: '#/components/parameters/profile_id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '204':
          description: No Content
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/app/games/{id}:
    get:
      operationId: inspect_game
      tags:
      - backend
      summary: Read one of the app's games
      description: The spectator's view, whatever `spectators` says.
      security:
      - SecretKey: []
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 64JTJ6KM
                status: lobby
                version: 4
                scripted: false
                settings:
                  turn_seconds: null
                  bot_delay_seconds: 2.0
                  spectators: true
                  reveal: true
                  max_players: 16
                  locked: false
                  anyone_starts: false
                  forfeit_after: null
                  advice: false
                  add_seconds: 0.0
                players:
                - seat: 1
                  name: Bo
                  bot: null
                  host: true
                  away: false
                  left: false
                  profile_id: NWMW0GEDY6MW76BRT9FE
                  display_name: Bo
                  quit: false
                  rating: null
                  left_because: null
                order:
                - 1
                you: null
                turn: null
                result: null
                rematch_id: null
                fairness:
                  commitment: 73a8321ab2506d7a2cf0f6d5870f9ab0601feac4e0cb9f7faa15c6f199eac351
                  secret: null
                series:
                  number: 1
                  previous_id: null
                  tally:
                  - seat: 1
                    wins: 0
                    losses: 0
                starts_at: null
                rated: false
                ruleset: snyd
                options:
                  dice: 6
                  stairs: true
                  unnamed_bids: true
                state: null
                legal_moves: []
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    delete:
      operationId: delete_game
      tags:
      - backend
      summary: Delete a game
      description: It is `game_not_found` at once, and its stored versions are then deleted.
      security:
      - SecretKey: []
      parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '204':
          description: No Content
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /v1/app/games/{id}/players/{seat}:
    delete:
      operationId: expel_player
      tags:
      - backend
      summary: Take a player out, and erase the name
      description: In the lobby, in play or after the end. A profile that had not yet left cannot come
        back.
      security:
      - SecretKey: []
      parameters:
      - $ref: '#/components/parameters/id'
      - name: seat
        in: path
        required: true
        schema:
          type: integer
          minimum: 0
        example: 0
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '204':
          description: No Content
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`game_not_found`, `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
webhooks:
  notice:
    post:
      operationId: receive_notice
      summary: Something has happened in a game
      description: Posted to the URL that the operator has set for the app, and signed by the Standard
        Webhooks scheme. It is tried again, with the same `webhook-id`, until it gets a 2xx. Notices can
        come twice and out of order. An app gets `turn.started` and `game.finished` unless it has chosen
        others.
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        schema:
          type: integer
      - name: webhook-signature
        in: header
        required: true
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Notice'
      responses:
        2XX:
          description: Delivered.
  profile_notice:
    post:
      operationId: receive_profile_notice
      summary: A profile has been erased
      description: Posted in the same way, to an app that has asked for `profile.erased`.
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        schema:
          type: integer
      - name: webhook-signature
        in: header
        required: true
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProfileNotice'
      responses:
        2XX:
          description: Delivered.
  report_notice:
    post:
      operationId: receive_report_notice
      summary: A player has been reported
      description: Sent and signed as the notices about games are, if the app has chosen it.
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        schema:
          type: integer
      - name: webhook-signature
        in: header
        required: true
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportNotice'
      responses:
        2XX:
          description: Delivered.
components:
  securitySchemes:
    SeatToken:
      type: http
      scheme: bearer
      description: A Seat's `token`. It is good for that seat in that game alone.
    ProfileToken:
      type: http
      scheme: bearer
      description: A Session's `token`, which begins with `profile.`. It opens no seat by itself.
    SecretKey:
      type: http
      scheme: bearer
      description: An app's secret key, `sk_…`. It must never ship inside the app.
    AppKey:
      type: apiKey
      in: header
      name: Meyer-App-Key
      description: Says which app is calling. It may ship inside the app. Optional locally.
  parameters:
    id:
      name: id
      in: path
      required: true
      description: 'The game''s code as people type it: in either case, with spaces or punctuation.'
      schema:
        type: string
    profile_id:
      name: profile_id
      in: path
      required: true
      schema:
        type: string
    game_id:
      name: game_id
      in: path
      required: true
      schema:
        type: string
    report_id:
      name: id
      in: path
      required: true
      schema:
        type: string
    Accept-Language:
      name: Accept-Language
      in: header
      description: '`da` for Danish. English by default.'
      schema:
        type: string
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      description: A random UUID (version 4), the same in every try of one request. Keep it secret, since
        repeating it yields the token.
      schema:
        type: string
    Required-Idempotency-Key:
      name: Idempotency-Key
      in: header
      description: A random UUID (version 4), the same in every try of one request. Keep it secret, since
        repeating it yields the token.
      schema:
        type: string
      required: true
    If-None-Match:
      name: If-None-Match
      in: header
      description: The `ETag` of the view that the caller has.
      schema:
        type: string
  headers:
    ETag:
      description: Covers the version, the viewer and the language. It is weak for a caller that accepts
        gzip.
      schema:
        type: string
    Idempotent-Replayed:
      description: '`true` when the request had landed before, and so has changed nothing now.'
      schema:
        type: string
    Retry-After:
      description: Seconds to wait before sending the request again.
      schema:
        type: integer
  examples:
    already_linked:
      value:
        type: urn:meyer:problem:already_linked
        title: Already linked
        status: 409
        code: already_linked
        detail: That user has another profile, or that profile another user. Leave profile_token out.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    already_waiting:
      value:
        type: urn:meyer:problem:already_waiting
        title: Already waiting
        status: 409
        code: already_waiting
        detail: You are already in another quick game. Cancel it, or finish it first.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    banned:
      value:
        type: urn:meyer:problem:banned
        title: Banned
        status: 403
        code: banned
        detail: This player is banned, and can no longer play. Ask those who run the app.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    forbidden:
      value:
        type: urn:meyer:problem:forbidden
        title: Forbidden
        status: 403
        code: forbidden
        detail: This is a quick game, which cannot be joined by its code. Ask for a quick game instead.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    game_not_found:
      value:
        type: urn:meyer:problem:game_not_found
        title: Game not found
        status: 404
        code: game_not_found
        detail: No game has that code. Check its eight characters.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    idempotency_key_reused:
      value:
        type: urn:meyer:problem:idempotency_key_reused
        title: Idempotency key reused
        status: 422
        code: idempotency_key_reused
        detail: That Idempotency-Key was used for another request. Make a new key for each request.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    illegal_move:
      value:
        type: urn:meyer:problem:illegal_move
        title: Illegal move
        status: 409
        code: illegal_move
        detail: There is no call to answer. Roll and call to open the round.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: no_call_standing
        game: null
    internal_error:
      value:
        type: urn:meyer:problem:internal_error
        title: Internal error
        status: 500
        code: internal_error
        detail: The referee failed. Try again, and give the operator the request id if it goes on.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    invalid_app_key:
      value:
        type: urn:meyer:problem:invalid_app_key
        title: Invalid app key
        status: 401
        code: invalid_app_key
        detail: The Meyer-App-Key header is missing, unknown or revoked. Ask the operator for a key.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    invalid_request:
      value:
        type: urn:meyer:problem:invalid_request
        title: Invalid request
        status: 422
        code: invalid_request
        detail: “options.lives” must be from 1 to 10.
        request_id: Xc4TqjV9oAMEVHg=
        errors:
        - pointer: /options/lives
          detail: Must be from 1 to 10.
        reason: null
        game: null
    list_full:
      value:
        type: urn:meyer:problem:list_full
        title: List full
        status: 409
        code: list_full
        detail: You have blocked 200 players. Unblock one first.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    malformed_request:
      value:
        type: urn:meyer:problem:malformed_request
        title: Malformed request
        status: 400
        code: malformed_request
        detail: The body is not UTF-8. Encode it as UTF-8.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    method_not_allowed:
      value:
        type: urn:meyer:problem:method_not_allowed
        title: Method not allowed
        status: 405
        code: method_not_allowed
        detail: This route does not take that method. The Allow header lists those that it takes.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    not_found:
      value:
        type: urn:meyer:problem:not_found
        title: Not found
        status: 404
        code: not_found
        detail: There is no such route. The API begins at /v1.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    not_your_turn:
      value:
        type: urn:meyer:problem:not_your_turn
        title: Not your turn
        status: 409
        code: not_your_turn
        detail: You have no move to make now. Wait for your turn.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    rate_limited:
      value:
        type: urn:meyer:problem:rate_limited
        title: Rate limited
        status: 429
        code: rate_limited
        detail: Too many games have been created from here. Wait a little, and try again.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    sandbox_only:
      value:
        type: urn:meyer:problem:sandbox_only
        title: Sandbox only
        status: 403
        code: sandbox_only
        detail: This server does not accept scripts. Leave the script out, or use a local server.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    table_full:
      value:
        type: urn:meyer:problem:table_full
        title: Table full
        status: 409
        code: table_full
        detail: The table is full. Wait for someone to leave, or create a new game.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    table_locked:
      value:
        type: urn:meyer:problem:table_locked
        title: Table locked
        status: 403
        code: table_locked
        detail: The table is locked. Ask the host to unlock it.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    too_few_players:
      value:
        type: urn:meyer:problem:too_few_players
        title: Too few players
        status: 409
        code: too_few_players
        detail: There are too few players to start. Invite someone, or add a bot.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    too_large:
      value:
        type: urn:meyer:problem:too_large
        title: Too large
        status: 413
        code: too_large
        detail: The request's body is over 16 KiB. Send less.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    too_many_games:
      value:
        type: urn:meyer:problem:too_many_games
        title: Too many games
        status: 409
        code: too_many_games
        detail: You have 30 unfinished games. Finish or leave one first.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    unauthorized:
      value:
        type: urn:meyer:problem:unauthorized
        title: Unauthorized
        status: 401
        code: unauthorized
        detail: 'This needs a seat at the table. Send your token as Authorization: Bearer.'
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    unavailable:
      value:
        type: urn:meyer:problem:unavailable
        title: Unavailable
        status: 503
        code: unavailable
        detail: The referee cannot use its storage just now, and may have done all, some or none of this.
          Send the same request again shortly to finish it.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    unsupported_media_type:
      value:
        type: urn:meyer:problem:unsupported_media_type
        title: Unsupported media type
        status: 415
        code: unsupported_media_type
        detail: 'The body must be JSON. Send it with Content-Type: application/json.'
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
    version_conflict:
      value:
        type: urn:meyer:problem:version_conflict
        title: Version conflict
        status: 409
        code: version_conflict
        detail: The game has changed since you chose this move. Have a look, and try again.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game:
          id: 8PYSPF9H
          status: playing
          version: 8
          scripted: false
          settings:
            turn_seconds: null
            bot_delay_seconds: 2.0
            spectators: true
            reveal: true
            max_players: 16
            locked: true
            anyone_starts: false
            forfeit_after: null
            advice: false
            add_seconds: 0.0
          players:
          - seat: 0
            name: Ida
            bot: null
            host: true
            away: false
            left: false
            profile_id: null
            display_name: Ida
            quit: false
            rating: null
            left_because: null
          - seat: 1
            name: Bo
            bot: null
            host: false
            away: false
            left: false
            profile_id: null
            display_name: Bo
            quit: false
            rating: null
            left_because: null
          order:
          - 0
          - 1
          you: 1
          turn:
            seat: 1
            since: '2026-01-01T12:00:00Z'
            deadline: null
            away_from: '2026-01-02T12:00:00Z'
            open_from: null
          result: null
          rematch_id: null
          fairness:
            commitment: 8e66e82d9f645c31883b4477951489deb9f0b3fb594e09fb68d5503cfe0b4a7d
            secret: null
          series:
            number: 1
            previous_id: null
            tally:
            - seat: 0
              wins: 0
              losses: 0
            - seat: 1
              wins: 0
              losses: 0
          starts_at: null
          rated: false
          ruleset: meyer
          options:
            lives: 1
            meyer_costs_two: true
            lille_meyer: true
            reversed_pairs: false
            on_32: plain
            free_order: false
            blind_roll: false
            must_raise: false
            opener: lifter
            until: one_is_left
          state:
            round: 1
            seats:
            - seat: 0
              lives: 1
              out: false
            - seat: 1
              lives: 1
              out: false
            call:
              value: 62
              seat: 0
            previous_call: null
            thrown_by: 0
            blind: false
            dice: null
            value: null
            last_lift: null
          legal_moves:
          - type: roll
          - type: pass
          - type: lift
    wrong_status:
      value:
        type: urn:meyer:problem:wrong_status
        title: Wrong status
        status: 409
        code: wrong_status
        detail: The game has started, so it is too late for that.
        request_id: Xc4TqjV9oAMEVHg=
        errors: null
        reason: null
        game: null
  schemas:
    Add:
      type: object
      properties:
        type:
          const: add
          type: string
        cards:
          type: array
          items:
            type: string
            pattern: ^([2-9]|10|[JQKA])[CDHS]$
            examples:
            - QD
          minItems: 1
          maxItems: 4
          description: Of one rank, in any order.
      required:
      - type
      - cards
      description: Put more of the pile's rank on it, in or out of turn.
    Advice:
      type: object
      properties:
        version:
          type: integer
          description: The version of the game that it is for.
        exact:
          type: boolean
          description: Whether the shares are an equilibrium.
        advice:
          type: array
          items:
            $ref: '#/components/schemas/AdvisedMove'
          description: The likeliest first. Empty off turn.
      required:
      - version
      - exact
      - advice
      description: What the `expert` bot would play, from this seat's knowledge.
    AdvisedMove:
      type: object
      properties:
        move:
          $ref: '#/components/schemas/Move'
        share:
          type: number
          format: double
          description: From 0 to 1. The shares add up to 1.
      required:
      - move
      - share
      description: A legal move, and how often the expert would make it.
    AwayChanged:
      type: object
      properties:
        type:
          const: away_changed
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seat:
          type: integer
        away:
          type: boolean
      required:
      - type
      - version
      - at
      - text
      - seat
      - away
      description: A bot took over a seat, or its player came back.
    AwayRequest:
      type: object
      properties:
        away:
          type: boolean
      required:
      - away
      description: Whether a bot is to play the seat.
      additionalProperties: false
    Beat:
      type: object
      properties:
        type:
          const: beat
          type: string
        card:
          type: string
          pattern: ^([2-9]|10|[JQKA])[CDHS]$
          examples:
          - QD
        target:
          type: string
          pattern: ^([2-9]|10|[JQKA])[CDHS]$
          examples:
          - QD
      required:
      - type
      - card
      - target
      description: Cover an open card of the pile.
    Bid:
      type: object
      properties:
        type:
          const: bid
          type: string
        count:
          type: integer
          minimum: 1
          maximum: 112
        face:
          anyOf:
          - type: integer
            minimum: 2
            maximum: 6
          - type: 'null'
          description: 'Null: of some one kind.'
      required:
      - type
      - count
      description: Claim that the table holds at least so many of a face.
    BidMade:
      type: object
      properties:
        type:
          const: bid_made
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        stand_in:
          anyOf:
          - $ref: '#/components/schemas/StandIn'
          - type: 'null'
          description: Why a bot did this in a person's place. Null if none did.
        seat:
          type: integer
        count:
          type: integer
        face:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - type
      - version
      - at
      - text
      - seat
      - count
      - face
      description: A player opened or raised the bidding.
    Block:
      type: object
      properties:
        profile_id:
          type: string
        name:
          type: string
      required:
      - profile_id
      - name
      description: A profile that the caller has blocked.
    BlockList:
      type: object
      properties:
        blocks:
          type: array
          items:
            $ref: '#/components/schemas/Block'
      required:
      - blocks
      description: The profiles that the caller has blocked, the latest first.
    BlockedCard:
      type: object
      properties:
        card:
          type: string
          pattern: ^([2-9]|10|[JQKA])[CDHS]$
          examples:
          - QD
        reason:
          type: string
          description: As an `illegal_move` gives it, or `game_over`.
        detail:
          type: string
          description: Why, in the caller's language.
      required:
      - card
      - reason
      - detail
      description: A card in the hand that is part of no legal move.
    BotLevel:
      enum:
      - easy
      - normal
      - expert
      type: string
    BotRequest:
      type: object
      properties:
        level:
          $ref: '#/components/schemas/BotLevel'
          default: normal
        name:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 40
            description: In any script, without control characters. It is trimmed, and may repeat.
          - type: 'null'
          default: null
      description: Which bot sits down.
      additionalProperties: false
    BredeMetteGame:
      type: object
      properties:
        id:
          type: string
          description: Also the code that others join by.
        status:
          $ref: '#/components/schemas/Status'
        version:
          type: integer
          description: 1 at creation, and one more for each change.
        scripted:
          type: boolean
          description: Whether the creator chose dice or cards.
        settings:
          $ref: '#/components/schemas/Settings'
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
          description: By rising seat number.
        order:
          type: array
          items:
            type: integer
          description: The seats round the table. In the lobby, what `start` takes by default.
        you:
          anyOf:
          - type: integer
          - type: 'null'
          description: The viewer's seat. Null for a spectator.
        turn:
          anyOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        rematch_id:
          anyOf:
          - type: string
          - type: 'null'
        fairness:
          $ref: '#/components/schemas/Fairness'
        series:
          $ref: '#/components/schemas/Series'
        starts_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When a quick game stops waiting for people.
        rated:
          type: boolean
          description: Whether the result changes ratings.
        ruleset:
          const: brede_mette
          type: string
        options:
          $ref: '#/components/schemas/BredeMetteOptions'
        state:
          anyOf:
          - $ref: '#/components/schemas/BredeMetteState'
          - type: 'null'
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/BredeMetteMove'
      required:
      - id
      - status
      - version
      - scripted
      - settings
      - players
      - order
      - you
      - turn
      - result
      - rematch_id
      - fairness
      - series
      - rated
      - ruleset
      - options
      - state
      - legal_moves
      description: A game of Brede Mette, as one viewer sees it.
    BredeMetteMove:
      oneOf:
      - $ref: '#/components/schemas/Lead'
      - $ref: '#/components/schemas/Add'
      - $ref: '#/components/schemas/Transfer'
      - $ref: '#/components/schemas/Beat'
      - $ref: '#/components/schemas/Exchange'
      - $ref: '#/components/schemas/Done'
      - $ref: '#/components/schemas/PickUp'
      discriminator:
        propertyName: type
        mapping:
          lead: '#/components/schemas/Lead'
          add: '#/components/schemas/Add'
          transfer: '#/components/schemas/Transfer'
          beat: '#/components/schemas/Beat'
          exchange: '#/components/schemas/Exchange'
          done: '#/components/schemas/Done'
          pick_up: '#/components/schemas/PickUp'
    BredeMetteOptions:
      type: object
      properties:
        transfer_to:
          $ref: '#/components/schemas/TransferTo'
          default: attacker
      description: The house rules of Brede Mette.
    BredeMetteSeat:
      type: object
      properties:
        seat:
          type: integer
        card_count:
          type: integer
        out:
          type: boolean
      required:
      - seat
      - card_count
      - out
      description: One player's standing.
    BredeMetteState:
      type: object
      properties:
        trump:
          $ref: '#/components/schemas/Suit'
        upcard:
          anyOf:
          - type: string
            pattern: ^([2-9]|10|[JQKA])[CDHS]$
            examples:
            - QD
          - type: 'null'
          description: The stock's last card. Null once drawn.
        stock_count:
          type: integer
          description: With the upcard.
        discard_count:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/BredeMetteSeat'
          description: In the order of play.
        hand:
          anyOf:
          - type: array
            items:
              type: string
              pattern: ^([2-9]|10|[JQKA])[CDHS]$
              examples:
              - QD
          - type: 'null'
          description: The viewer's own, by rank. Null for a spectator.
        pile:
          type: array
          items:
            $ref: '#/components/schemas/PileCard'
        attacker:
          anyOf:
          - type: integer
          - type: 'null'
          description: Null between piles.
        defender:
          anyOf:
          - type: integer
          - type: 'null'
          description: Null between piles.
      required:
      - trump
      - upcard
      - stock_count
      - discard_count
      - seats
      - hand
      - pile
      - attacker
      - defender
      description: The table, as one viewer sees it.
    Call:
      type: object
      properties:
        type:
          const: call
          type: string
        value:
          type: integer
          description: Two dice read as a number, such as 53. Meyer is 21.
          minimum: 11
          maximum: 66
      required:
      - type
      - value
      description: 'Say what you threw: the truth, higher or lower.'
    CallMade:
      type: object
      properties:
        type:
          const: call_made
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        stand_in:
          anyOf:
          - $ref: '#/components/schemas/StandIn'
          - type: 'null'
          description: Why a bot did this in a person's place. Null if none did.
        seat:
          type: integer
        value:
          type: integer
      required:
      - type
      - version
      - at
      - text
      - seat
      - value
      description: The cup went on with a new call.
    CardBeaten:
      type: object
      properties:
        type:
          const: card_beaten
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        stand_in:
          anyOf:
          - $ref: '#/components/schemas/StandIn'
          - type: 'null'
          description: Why a bot did this in a person's place. Null if none did.
        seat:
          type: integer
        card:
          type: string
          pattern: ^([2-9]|10|[JQKA])[CDHS]$
          examples:
          - QD
        target:
          type: string
          pattern: ^([2-9]|10|[JQKA])[CDHS]$
          examples:
          - QD
      required:
      - type
      - version
      - at
      - text
      - seat
      - card
      - target
      description: A card from this seat's hand covered one of the pile.
    CardsAdded:
      type: object
      properties:
        type:
          const: cards_added
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        stand_in:
          anyOf:
          - $ref: '#/components/schemas/StandIn'
          - type: 'null'
          description: Why a bot did this in a person's place. Null if none did.
        seat:
          type: integer
        cards:
          type: array
          items:
            type: string
            pattern: ^([2-9]|10|[JQKA])[CDHS]$
            examples:
            - QD
      required:
      - type
      - version
      - at
      - text
      - seat
      - cards
      description: Cards from this seat's hand joined the pile.
    CardsDealt:
      type: object
      properties:
        type:
          const: cards_dealt
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seat:
          type: integer
        count:
          type: integer
        cards:
          anyOf:
          - type: array
            items:
              type: string
              pattern: ^([2-9]|10|[JQKA])[CDHS]$
              examples:
              - QD
          - type: 'null'
      required:
      - type
      - version
      - at
      - text
      - seat
      - count
      - cards
      description: A player was dealt their first cards.
    CardsDrawn:
      type: object
      properties:
        type:
          const: cards_drawn
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seat:
          type: integer
        count:
          type: integer
        cards:
          anyOf:
          - type: array
            items:
              type: string
              pattern: ^([2-9]|10|[JQKA])[CDHS]$
              examples:
              - QD
          - type: 'null'
        upcard:
          anyOf:
          - type: string
            pattern: ^([2-9]|10|[JQKA])[CDHS]$
            examples:
            - QD
          - type: 'null'
          description: The upcard, if it was the last of these cards.
      required:
      - type
      - version
      - at
      - text
      - seat
      - count
      - cards
      - upcard
      description: A hand was filled from the stock.
    CardsLed:
      type: object
      properties:
        type:
          const: cards_led
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        stand_in:
          anyOf:
          - $ref: '#/components/schemas/StandIn'
          - type: 'null'
          description: Why a bot did this in a person's place. Null if none did.
        seat:
          type: integer
        cards:
          type: array
          items:
            type: string
            pattern: ^([2-9]|10|[JQKA])[CDHS]$
            examples:
            - QD
        defender:
          type: integer
      required:
      - type
      - version
      - at
      - text
      - seat
      - cards
      - defender
      description: Cards from this seat's hand started a pile.
    Choice:
      type: object
      properties:
        move:
          $ref: '#/components/schemas/Move'
        label:
          type: string
          description: 'Short enough for a button: at most 24 characters.'
      required:
      - move
      - label
      description: A legal move, in words.
    Choices:
      type: object
      properties:
        version:
          type: integer
          description: The version of the game that they are for.
        choices:
          type: array
          items:
            $ref: '#/components/schemas/Choice'
          description: One for each of `legal_moves`, in their order.
        blocked:
          type: array
          items:
            $ref: '#/components/schemas/BlockedCard'
          description: Empty in a game without cards.
      required:
      - version
      - choices
      - blocked
      description: What a player can and cannot do now.
    CountedHand:
      type: object
      properties:
        seat:
          type: integer
        dice:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
        share:
          type: integer
          description: What it adds to the total.
        stair:
          type: boolean
      required:
      - seat
      - dice
      - share
      - stair
      description: One hand at a lift.
    CoverExchanged:
      type: object
      properties:
        type:
          const: cover_exchanged
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        stand_in:
          anyOf:
          - $ref: '#/components/schemas/StandIn'
          - type: 'null'
          description: Why a bot did this in a person's place. Null if none did.
        seat:
          type: integer
        card:
          type: string
          pattern: ^([2-9]|10|[JQKA])[CDHS]$
          examples:
          - QD
        target:
          type: string
          pattern: ^([2-9]|10|[JQKA])[CDHS]$
          examples:
          - QD
        taken_back:
          type: string
          pattern: ^([2-9]|10|[JQKA])[CDHS]$
          examples:
          - QD
      required:
      - type
      - version
      - at
      - text
      - seat
      - card
      - target
      - taken_back
      description: A card from this seat's hand changed places with a cover.
    CupLifted:
      type: object
      properties:
        type:
          const: cup_lifted
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        stand_in:
          anyOf:
          - $ref: '#/components/schemas/StandIn'
          - type: 'null'
          description: Why a bot did this in a person's place. Null if none did.
        lift:
          $ref: '#/components/schemas/MeyerLift'
      required:
      - type
      - version
      - at
      - text
      - lift
      description: The cup was lifted.
    CupPassed:
      type: object
      properties:
        type:
          const: cup_passed
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        stand_in:
          anyOf:
          - $ref: '#/components/schemas/StandIn'
          - type: 'null'
          description: Why a bot did this in a person's place. Null if none did.
        seat:
          type: integer
        value:
          type: integer
      required:
      - type
      - version
      - at
      - text
      - seat
      - value
      description: The cup went on unseen, with the same call.
    CupsLifted:
      type: object
      properties:
        type:
          const: cups_lifted
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        stand_in:
          anyOf:
          - $ref: '#/components/schemas/StandIn'
          - type: 'null'
          description: Why a bot did this in a person's place. Null if none did.
        lift:
          $ref: '#/components/schemas/SnydLift'
      required:
      - type
      - version
      - at
      - text
      - lift
      description: All dice were shown and counted.
    DayUsage:
      type: object
      properties:
        date:
          type: string
          format: date
        games_started:
          type: integer
        games_finished:
          type: integer
          description: Of those that had started, on this day or before.
        profiles_created:
          type: integer
      required:
      - date
      - games_started
      - games_finished
      - profiles_created
      description: What happened in an app on one UTC day. A retry may have been counted twice.
    DeckScript:
      type: object
      properties:
        deck:
          type: array
          items:
            type: string
            pattern: ^([2-9]|10|[JQKA])[CDHS]$
            examples:
            - QD
          description: The top of the deck.
      required:
      - deck
      description: Cards chosen beforehand, for tests. The rest of the deck is shuffled.
    DeckShuffled:
      type: object
      properties:
        type:
          const: deck_shuffled
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        first_hand:
          type: integer
          description: The seat that is dealt to first, and leads.
        deck:
          anyOf:
          - type: array
            items:
              type: string
              pattern: ^([2-9]|10|[JQKA])[CDHS]$
              examples:
              - QD
          - type: 'null'
          description: From the top. Given only with `reveal`.
      required:
      - type
      - version
      - at
      - text
      - first_hand
      - deck
      description: The deck was shuffled.
    DeviceInfo:
      type: object
      properties:
        web_push_key:
          anyOf:
          - type: string
          - type: 'null'
          description: The `applicationServerKey` to subscribe with. Null if the app has none.
        kind:
          anyOf:
          - $ref: '#/components/schemas/DeviceKind'
          - type: 'null'
          description: Null if this session has no device.
      required:
      - web_push_key
      - kind
      description: How this session is notified.
    DeviceKind:
      enum:
      - web
      - expo
      type: string
    DicePutAway:
      type: object
      properties:
        type:
          const: dice_put_away
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seats:
          type: array
          items:
            type: integer
      required:
      - type
      - version
      - at
      - text
      - seats
      description: Each of these seats put one die away.
    DiceRolled:
      type: object
      properties:
        type:
          const: dice_rolled
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        stand_in:
          anyOf:
          - $ref: '#/components/schemas/StandIn'
          - type: 'null'
          description: Why a bot did this in a person's place. Null if none did.
        seat:
          type: integer
        dice:
          anyOf:
          - type: array
            items:
              type: integer
              maximum: 6
              minimum: 1
          - type: 'null'
        value:
          anyOf:
          - type: integer
          - type: 'null'
        blind:
          type: boolean
          description: Not even the roller saw them.
        shown:
          type: boolean
          description: 'Everyone saw them: a 32 that gives a rethrow or a toast.'
      required:
      - type
      - version
      - at
      - text
      - seat
      - dice
      - value
      - blind
      - shown
      description: Two dice were thrown under the cup.
    DiceScript:
      type: object
      properties:
        dice:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          maxItems: 1000
          description: Two for each Meyer throw; in Snyd, each hand in the order of play.
      required:
      - dice
      description: Dice chosen beforehand, for tests. Chance takes over where they end.
    Done:
      type: object
      properties:
        type:
          const: done
          type: string
      description: Discard the beaten pile, and lead.
      required:
      - type
    EndReason:
      enum:
      - played_out
      - stalemate
      - players_left
      - too_long
      - nobody_came
      type: string
    ErasedProfile:
      type: object
      properties:
        profile_id:
          type: string
        external_id:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - profile_id
      - external_id
      description: Whose data the app should now erase too.
    Event:
      oneOf:
      - $ref: '#/components/schemas/GameCreated'
      - $ref: '#/components/schemas/PlayerJoined'
      - $ref: '#/components/schemas/PlayerLeft'
      - $ref: '#/components/schemas/PlayerErased'
      - $ref: '#/components/schemas/TokenReplaced'
      - $ref: '#/components/schemas/HostChanged'
      - $ref: '#/components/schemas/AwayChanged'
      - $ref: '#/components/schemas/TableChanged'
      - $ref: '#/components/schemas/GameStarted'
      - $ref: '#/components/schemas/TurnStarted'
      - $ref: '#/components/schemas/TurnTimedOut'
      - $ref: '#/components/schemas/GameFinished'
      - $ref: '#/components/schemas/RematchCreated'
      - $ref: '#/components/schemas/FirstSeatDrawn'
      - $ref: '#/components/schemas/RoundStarted'
      - $ref: '#/components/schemas/DiceRolled'
      - $ref: '#/components/schemas/ToastRaised'
      - $ref: '#/components/schemas/CallMade'
      - $ref: '#/components/schemas/CupPassed'
      - $ref: '#/components/schemas/CupLifted'
      - $ref: '#/components/schemas/LifeLost'
      - $ref: '#/components/schemas/PlayersOut'
      - $ref: '#/components/schemas/OpeningRolled'
      - $ref: '#/components/schemas/HandRolled'
      - $ref: '#/components/schemas/BidMade'
      - $ref: '#/components/schemas/CupsLifted'
      - $ref: '#/components/schemas/DicePutAway'
      - $ref: '#/components/schemas/DeckShuffled'
      - $ref: '#/components/schemas/CardsDealt'
      - $ref: '#/components/schemas/TrumpTurned'
      - $ref: '#/components/schemas/CardsLed'
      - $ref: '#/components/schemas/CardsAdded'
      - $ref: '#/components/schemas/PileTransferred'
      - $ref: '#/components/schemas/CardBeaten'
      - $ref: '#/components/schemas/CoverExchanged'
      - $ref: '#/components/schemas/CardsDrawn'
      - $ref: '#/components/schemas/PileDiscarded'
      - $ref: '#/components/schemas/PilePickedUp'
      discriminator:
        propertyName: type
        mapping:
          game_created: '#/components/schemas/GameCreated'
          player_joined: '#/components/schemas/PlayerJoined'
          player_left: '#/components/schemas/PlayerLeft'
          player_erased: '#/components/schemas/PlayerErased'
          token_replaced: '#/components/schemas/TokenReplaced'
          host_changed: '#/components/schemas/HostChanged'
          away_changed: '#/components/schemas/AwayChanged'
          table_changed: '#/components/schemas/TableChanged'
          game_started: '#/components/schemas/GameStarted'
          turn_started: '#/components/schemas/TurnStarted'
          turn_timed_out: '#/components/schemas/TurnTimedOut'
          game_finished: '#/components/schemas/GameFinished'
          rematch_created: '#/components/schemas/RematchCreated'
          first_seat_drawn: '#/components/schemas/FirstSeatDrawn'
          round_started: '#/components/schemas/RoundStarted'
          dice_rolled: '#/components/schemas/DiceRolled'
          toast_raised: '#/components/schemas/ToastRaised'
          call_made: '#/components/schemas/CallMade'
          cup_passed: '#/components/schemas/CupPassed'
          cup_lifted: '#/components/schemas/CupLifted'
          life_lost: '#/components/schemas/LifeLost'
          players_out: '#/components/schemas/PlayersOut'
          opening_rolled: '#/components/schemas/OpeningRolled'
          hand_rolled: '#/components/schemas/HandRolled'
          bid_made: '#/components/schemas/BidMade'
          cups_lifted: '#/components/schemas/CupsLifted'
          dice_put_away: '#/components/schemas/DicePutAway'
          deck_shuffled: '#/components/schemas/DeckShuffled'
          cards_dealt: '#/components/schemas/CardsDealt'
          trump_turned: '#/components/schemas/TrumpTurned'
          cards_led: '#/components/schemas/CardsLed'
          cards_added: '#/components/schemas/CardsAdded'
          pile_transferred: '#/components/schemas/PileTransferred'
          card_beaten: '#/components/schemas/CardBeaten'
          cover_exchanged: '#/components/schemas/CoverExchanged'
          cards_drawn: '#/components/schemas/CardsDrawn'
          pile_discarded: '#/components/schemas/PileDiscarded'
          pile_picked_up: '#/components/schemas/PilePickedUp'
    EventPage:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        last_version:
          type: integer
          description: The next page's `after`.
        has_more:
          type: boolean
      required:
      - events
      - last_version
      - has_more
      description: The events of some whole versions, in order.
    Exchange:
      type: object
      properties:
        type:
          const: exchange
          type: string
        card:
          type: string
          pattern: ^([2-9]|10|[JQKA])[CDHS]$
          examples:
          - QD
        target:
          type: string
          pattern: ^([2-9]|10|[JQKA])[CDHS]$
          examples:
          - QD
      required:
      - type
      - card
      - target
      description: Cover a beaten card of the pile anew, and take its first cover back.
    ExpoDevice:
      type: object
      properties:
        kind:
          const: expo
          type: string
        token:
          type: string
          description: 'The `data` of `getExpoPushTokenAsync`: `ExponentPushToken[…]`.'
        language:
          anyOf:
          - type: string
            maxLength: 256
          - type: 'null'
          default: null
          description: As in `Accept-Language`, which is the default.
      required:
      - kind
      - token
      description: A phone that Expo's service reaches.
      additionalProperties: false
    Export:
      type: object
      properties:
        profile:
          $ref: '#/components/schemas/ManagedProfile'
        games:
          type: array
          items:
            type: string
          description: The id of each game that it has a seat in.
        records:
          type: object
          additionalProperties:
            type: array
            items:
              type: object
              additionalProperties:
                type: string
          description: The rows of each kind of record, with every value as text.
        complete:
          type: boolean
          description: False if a kind has over 20,000, of which some are here.
      required:
      - profile
      - games
      - records
      - complete
      description: All that is kept about a profile, less its secrets and what others have said of it.
    Fairness:
      type: object
      properties:
        commitment:
          type: string
          description: The SHA-256 of the secret's 32 bytes, in hex.
        secret:
          anyOf:
          - type: string
          - type: 'null'
          description: In hex, once a game with `reveal` has finished.
      required:
      - commitment
      - secret
      description: What is needed to check the dice and cards afterwards.
    FieldError:
      type: object
      properties:
        pointer:
          type: string
          description: A JSON Pointer into the body, the query or the headers.
        detail:
          type: string
      required:
      - pointer
      - detail
      description: What is wrong with one part of a request.
    FirstSeatDrawn:
      type: object
      properties:
        type:
          const: first_seat_drawn
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seat:
          type: integer
      required:
      - type
      - version
      - at
      - text
      - seat
      description: The first player was drawn by lot.
    Friend:
      type: object
      properties:
        profile_id:
          type: string
        name:
          type: string
        state:
          $ref: '#/components/schemas/FriendState'
          description: '`asked` by the caller, or `asks` the caller.'
      required:
      - profile_id
      - name
      - state
      description: A friend, or someone who may become one.
    FriendList:
      type: object
      properties:
        friends:
          type: array
          items:
            $ref: '#/components/schemas/Friend'
      required:
      - friends
      description: The caller's friends and requests, the latest first.
    FriendState:
      enum:
      - friend
      - asked
      - asks
      type: string
    Game:
      oneOf:
      - $ref: '#/components/schemas/MeyerGame'
      - $ref: '#/components/schemas/SnydGame'
      - $ref: '#/components/schemas/BredeMetteGame'
      discriminator:
        propertyName: ruleset
        mapping:
          meyer: '#/components/schemas/MeyerGame'
          snyd: '#/components/schemas/SnydGame'
          brede_mette: '#/components/schemas/BredeMetteGame'
    GameCreated:
      type: object
      properties:
        type:
          const: game_created
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        commitment:
          type: string
      required:
      - type
      - version
      - at
      - text
      - commitment
      description: The table was opened, and the referee bound itself to a secret.
    GameFinished:
      type: object
      properties:
        type:
          const: game_finished
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        result:
          $ref: '#/components/schemas/Result'
      required:
      - type
      - version
      - at
      - text
      - result
      description: The game ended.
    GamePage:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/ListedGame'
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: The next page's `cursor`. Null on the last.
      required:
      - games
      - next_cursor
      description: Some of a profile's games.
    GameStarted:
      type: object
      properties:
        type:
          const: game_started
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        order:
          type: array
          items:
            type: integer
        seed:
          anyOf:
          - type: string
          - type: 'null'
          description: What the host mixed into the game's chance.
        seed_digest:
          type: string
          description: The digest of all the seeds, in hex.
      required:
      - type
      - version
      - at
      - text
      - order
      - seed
      - seed_digest
      description: Play began. From here on, every die and card is fixed.
    Guide:
      type: object
      properties:
        sections:
          type: array
          items:
            $ref: '#/components/schemas/GuideSection'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/MoveHelp'
          description: Each type of move that these options allow.
      required:
      - sections
      - moves
      description: How to play under some options, in the caller's language.
    GuideSection:
      type: object
      properties:
        title:
          type: string
        text:
          type: string
      required:
      - title
      - text
      description: One part of the rules.
    HandRolled:
      type: object
      properties:
        type:
          const: hand_rolled
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seat:
          type: integer
        count:
          type: integer
        dice:
          anyOf:
          - type: array
            items:
              type: integer
              maximum: 6
              minimum: 1
          - type: 'null'
      required:
      - type
      - version
      - at
      - text
      - seat
      - count
      - dice
      description: A player's dice were rolled for a new round.
    HostChanged:
      type: object
      properties:
        type:
          const: host_changed
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seat:
          type: integer
      required:
      - type
      - version
      - at
      - text
      - seat
      description: The host left the lobby, and this seat took over.
    Invitation:
      type: object
      properties:
        game_id:
          type: string
        ruleset:
          type: string
        by:
          $ref: '#/components/schemas/Inviter'
        created_at:
          type: string
          format: date-time
      required:
      - game_id
      - ruleset
      - by
      - created_at
      description: A lobby that a friend would like the caller to join.
    InvitationList:
      type: object
      properties:
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
      required:
      - invitations
      description: The caller's open invitations, the newest first.
    InvitationRequest:
      type: object
      properties:
        profile_id:
          type: string
          maxLength: 64
      required:
      - profile_id
      description: Who is invited.
      additionalProperties: false
    Inviter:
      type: object
      properties:
        profile_id:
          type: string
        name:
          type: string
      required:
      - profile_id
      - name
      description: The friend that an invitation is from.
    JoinRequest:
      type: object
      properties:
        name:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 40
            description: In any script, without control characters. It is trimmed, and may repeat.
          - type: 'null'
          default: null
          description: Required, unless a profile's token is sent.
        seed:
          anyOf:
          - type: string
            maxLength: 64
            description: Any text. It is mixed into the game's chance.
          - type: 'null'
          default: null
      description: Who sits down.
      additionalProperties: false
    Lead:
      type: object
      properties:
        type:
          const: lead
          type: string
        cards:
          type: array
          items:
            type: string
            pattern: ^([2-9]|10|[JQKA])[CDHS]$
            examples:
            - QD
          minItems: 1
          maxItems: 4
          description: Of one rank, in any order.
      required:
      - type
      - cards
      description: Start a pile for the next player to beat.
    Leaderboard:
      type: object
      properties:
        entries:
          type: array
          items:
            $ref: '#/components/schemas/LeaderboardEntry'
      required:
      - entries
      description: An app's best profiles at one ruleset.
    LeaderboardEntry:
      type: object
      properties:
        rank:
          type: integer
          description: From 1. Equal ratings share a rank.
        profile_id:
          type: string
        name:
          type: string
        rating:
          type: integer
        rated_games:
          type: integer
      required:
      - rank
      - profile_id
      - name
      - rating
      - rated_games
      description: A profile's place among the best.
    LeftBecause:
      enum:
      - left
      - timeouts
      - removed
      type: string
    LifeLost:
      type: object
      properties:
        type:
          const: life_lost
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seat:
          type: integer
        count:
          type: integer
        lives:
          type: integer
          description: How many are left.
      required:
      - type
      - version
      - at
      - text
      - seat
      - count
      - lives
      description: The loser of a lift paid for it.
    Lift:
      type: object
      properties:
        type:
          const: lift
          type: string
      description: Doubt the standing call or bid. Everyone sees the dice.
      required:
      - type
    Limits:
      type: object
      properties:
        body_bytes:
          type: integer
        name_length:
          type: integer
        seed_length:
          type: integer
        seats:
          type: integer
          description: How many seat numbers a table gives out in all.
        versions:
          type: integer
          description: The version at which a game ends as `too_long`.
        page_versions:
          type: integer
          description: The highest `limit` for a page of events.
      required:
      - body_bytes
      - name_length
      - seed_length
      - seats
      - versions
      - page_versions
      description: The bounds that the referee keeps.
    LinkCode:
      type: object
      properties:
        code:
          type: string
        expires_at:
          type: string
          format: date-time
      required:
      - code
      - expires_at
      description: What a person types on another device, to be signed in there too. It works once.
    ListedGame:
      type: object
      properties:
        token:
          anyOf:
          - type: string
          - type: 'null'
          description: The seat's. Null if the player has left.
        seat:
          type: integer
        game:
          $ref: '#/components/schemas/Game'
          description: For one who has left, a spectator's view of that moment.
        rating_change:
          anyOf:
          - type: integer
          - type: 'null'
          description: Null unless the game has been rated.
      required:
      - token
      - seat
      - game
      - rating_change
      description: One of a profile's games.
    Listen:
      type: object
      properties:
        action:
          const: listen
          type: string
        token:
          type: string
          maxLength: 128
          description: The session's.
        language:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          description: As in `Accept-Language`.
      required:
      - action
      - token
      description: Get a profile's notifications on this socket, beside any game that it follows.
      additionalProperties: false
    ManagedProfile:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        created_at:
          type: string
          format: date-time
        stats:
          type: array
          items:
            $ref: '#/components/schemas/Stats'
          description: For each ruleset that the profile has played.
        external_id:
          anyOf:
          - type: string
          - type: 'null'
          description: The app's own id for the profile's user.
        banned:
          type: boolean
      required:
      - id
      - name
      - created_at
      - stats
      - external_id
      - banned
      description: A profile, with what other players are not shown.
    MeyerGame:
      type: object
      properties:
        id:
          type: string
          description: Also the code that others join by.
        status:
          $ref: '#/components/schemas/Status'
        version:
          type: integer
          description: 1 at creation, and one more for each change.
        scripted:
          type: boolean
          description: Whether the creator chose dice or cards.
        settings:
          $ref: '#/components/schemas/Settings'
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
          description: By rising seat number.
        order:
          type: array
          items:
            type: integer
          description: The seats round the table. In the lobby, what `start` takes by default.
        you:
          anyOf:
          - type: integer
          - type: 'null'
          description: The viewer's seat. Null for a spectator.
        turn:
          anyOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        rematch_id:
          anyOf:
          - type: string
          - type: 'null'
        fairness:
          $ref: '#/components/schemas/Fairness'
        series:
          $ref: '#/components/schemas/Series'
        starts_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When a quick game stops waiting for people.
        rated:
          type: boolean
          description: Whether the result changes ratings.
        ruleset:
          const: meyer
          type: string
        options:
          $ref: '#/components/schemas/MeyerOptions'
        state:
          anyOf:
          - $ref: '#/components/schemas/MeyerState'
          - type: 'null'
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/MeyerMove'
      required:
      - id
      - status
      - version
      - scripted
      - settings
      - players
      - order
      - you
      - turn
      - result
      - rematch_id
      - fairness
      - series
      - rated
      - ruleset
      - options
      - state
      - legal_moves
      description: A game of Meyer, as one viewer sees it.
    MeyerLift:
      type: object
      properties:
        round:
          type: integer
        call:
          $ref: '#/components/schemas/StandingCall'
        lifter:
          type: integer
        dice:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
        value:
          type: integer
        wrong:
          type: integer
          description: The seat that lost the lift.
        lives_lost:
          type: integer
        thrown_by:
          anyOf:
          - type: integer
          - type: 'null'
          description: Who threw the dice. If that is not the call's `seat`, the cup was passed. Null
            in a lift that release 1.0 stored.
        blind:
          type: boolean
          description: Whether they were rolled blind.
      required:
      - round
      - call
      - lifter
      - dice
      - value
      - wrong
      - lives_lost
      - blind
      description: The whole reckoning of a lift.
    MeyerMove:
      oneOf:
      - $ref: '#/components/schemas/Roll'
      - $ref: '#/components/schemas/Call'
      - $ref: '#/components/schemas/Pass'
      - $ref: '#/components/schemas/Lift'
      - $ref: '#/components/schemas/RollBlind'
      discriminator:
        propertyName: type
        mapping:
          roll: '#/components/schemas/Roll'
          call: '#/components/schemas/Call'
          pass: '#/components/schemas/Pass'
          lift: '#/components/schemas/Lift'
          roll_blind: '#/components/schemas/RollBlind'
    MeyerOptions:
      type: object
      properties:
        lives:
          type: integer
          minimum: 1
          maximum: 10
          default: 6
        meyer_costs_two:
          type: boolean
          default: true
        lille_meyer:
          type: boolean
          default: true
        reversed_pairs:
          type: boolean
          default: false
        on_32:
          $ref: '#/components/schemas/On32'
          default: plain
        free_order:
          type: boolean
          default: false
        blind_roll:
          type: boolean
          default: false
        must_raise:
          type: boolean
          default: false
        opener:
          $ref: '#/components/schemas/Opener'
          default: lifter
        until:
          $ref: '#/components/schemas/Until'
          default: one_is_left
      description: The house rules of Meyer.
    MeyerSeat:
      type: object
      properties:
        seat:
          type: integer
        lives:
          type: integer
        out:
          type: boolean
      required:
      - seat
      - lives
      - out
      description: One player's standing.
    MeyerState:
      type: object
      properties:
        round:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/MeyerSeat'
          description: In the order of play.
        call:
          anyOf:
          - $ref: '#/components/schemas/StandingCall'
          - type: 'null'
        previous_call:
          anyOf:
          - type: integer
          - type: 'null'
          description: 'The call that the standing one was made against, which a pass leaves as it is.
            Null: the standing call opened the round, or there is none.'
        thrown_by:
          anyOf:
          - type: integer
          - type: 'null'
          description: 'Who threw what is in the cup. Null: it is empty.'
        blind:
          type: boolean
          description: Whether nobody has seen what is in the cup.
        dice:
          anyOf:
          - type: array
            items:
              type: integer
              maximum: 6
              minimum: 1
          - type: 'null'
          description: What is in the cup, if the viewer has seen it.
        value:
          anyOf:
          - type: integer
          - type: 'null'
          description: Those dice as a throw, such as 53.
        last_lift:
          anyOf:
          - $ref: '#/components/schemas/MeyerLift'
          - type: 'null'
      required:
      - round
      - seats
      - call
      - previous_call
      - thrown_by
      - blind
      - dice
      - value
      - last_lift
      description: The table, as one viewer sees it.
    ModerationRequest:
      type: object
      properties:
        name:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 40
            description: In any script, without control characters. It is trimmed, and may repeat.
          - type: 'null'
          default: null
        banned:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
          description: A ban takes it out of its games.
        erase_seats:
          type: boolean
          default: false
          description: Also erase its name from all its games.
      description: What to change about a profile. What is left out stays as it is.
      additionalProperties: false
    Move:
      oneOf:
      - $ref: '#/components/schemas/Roll'
      - $ref: '#/components/schemas/Call'
      - $ref: '#/components/schemas/Pass'
      - $ref: '#/components/schemas/Lift'
      - $ref: '#/components/schemas/RollBlind'
      - $ref: '#/components/schemas/Bid'
      - $ref: '#/components/schemas/Lead'
      - $ref: '#/components/schemas/Add'
      - $ref: '#/components/schemas/Transfer'
      - $ref: '#/components/schemas/Beat'
      - $ref: '#/components/schemas/Exchange'
      - $ref: '#/components/schemas/Done'
      - $ref: '#/components/schemas/PickUp'
      discriminator:
        propertyName: type
        mapping:
          roll: '#/components/schemas/Roll'
          call: '#/components/schemas/Call'
          pass: '#/components/schemas/Pass'
          lift: '#/components/schemas/Lift'
          roll_blind: '#/components/schemas/RollBlind'
          bid: '#/components/schemas/Bid'
          lead: '#/components/schemas/Lead'
          add: '#/components/schemas/Add'
          transfer: '#/components/schemas/Transfer'
          beat: '#/components/schemas/Beat'
          exchange: '#/components/schemas/Exchange'
          done: '#/components/schemas/Done'
          pick_up: '#/components/schemas/PickUp'
    MoveHelp:
      type: object
      properties:
        type:
          type: string
          description: As in `legal_moves`.
        label:
          type: string
        help:
          type: string
          description: What the move does, and what it risks.
      required:
      - type
      - label
      - help
      description: One type of move, for a newcomer.
    MoveOdds:
      type: object
      properties:
        move:
          $ref: '#/components/schemas/Move'
        chance:
          type: number
          format: double
          description: From 0 to 1, by what this player knows.
      required:
      - move
      - chance
      description: A legal move, and the chance that the dice favour it.
    MoveRequest:
      type: object
      properties:
        move:
          $ref: '#/components/schemas/Move'
        expected_version:
          type: integer
          minimum: 1
          description: The `version` of that view.
      required:
      - move
      - expected_version
      description: A move, and the view that it was chosen from.
      additionalProperties: false
    NewBredeMetteGame:
      type: object
      properties:
        ruleset:
          const: brede_mette
          type: string
        name:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 40
            description: In any script, without control characters. It is trimmed, and may repeat.
          - type: 'null'
          default: null
          description: Required, unless a profile's token is sent.
        options:
          anyOf:
          - $ref: '#/components/schemas/BredeMetteOptions'
          - type: 'null'
          default: null
        settings:
          anyOf:
          - $ref: '#/components/schemas/Settings'
          - type: 'null'
          default: null
        script:
          anyOf:
          - $ref: '#/components/schemas/DeckScript'
          - type: 'null'
          default: null
        reference:
          anyOf:
          - type: string
            maxLength: 64
          - type: 'null'
          default: null
          description: The app's own text, for its webhooks alone. Rematches keep it.
      required:
      - ruleset
      description: A table to open, and the name of its host.
      additionalProperties: false
    NewDevice:
      oneOf:
      - $ref: '#/components/schemas/WebDevice'
      - $ref: '#/components/schemas/ExpoDevice'
      discriminator:
        propertyName: kind
        mapping:
          web: '#/components/schemas/WebDevice'
          expo: '#/components/schemas/ExpoDevice'
    NewGame:
      oneOf:
      - $ref: '#/components/schemas/NewMeyerGame'
      - $ref: '#/components/schemas/NewSnydGame'
      - $ref: '#/components/schemas/NewBredeMetteGame'
      discriminator:
        propertyName: ruleset
        mapping:
          meyer: '#/components/schemas/NewMeyerGame'
          snyd: '#/components/schemas/NewSnydGame'
          brede_mette: '#/components/schemas/NewBredeMetteGame'
    NewMeyerGame:
      type: object
      properties:
        ruleset:
          const: meyer
          type: string
        name:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 40
            description: In any script, without control characters. It is trimmed, and may repeat.
          - type: 'null'
          default: null
          description: Required, unless a profile's token is sent.
        options:
          anyOf:
          - $ref: '#/components/schemas/MeyerOptions'
          - type: 'null'
          default: null
        settings:
          anyOf:
          - $ref: '#/components/schemas/Settings'
          - type: 'null'
          default: null
        script:
          anyOf:
          - $ref: '#/components/schemas/DiceScript'
          - type: 'null'
          default: null
        reference:
          anyOf:
          - type: string
            maxLength: 64
          - type: 'null'
          default: null
          description: The app's own text, for its webhooks alone. Rematches keep it.
      required:
      - ruleset
      description: A table to open, and the name of its host.
      additionalProperties: false
    NewReport:
      type: object
      properties:
        report_id:
          type: string
        game_id:
          type: string
        seat:
          type: integer
        profile_id:
          anyOf:
          - type: string
          - type: 'null'
          description: The seat's profile. Null for a guest or a bot.
        by_seat:
          type: integer
        reason:
          $ref: '#/components/schemas/ReportReason'
      required:
      - report_id
      - game_id
      - seat
      - profile_id
      - by_seat
      - reason
      description: Which report is waiting. It holds no name and no note.
    NewSnydGame:
      type: object
      properties:
        ruleset:
          const: snyd
          type: string
        name:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 40
            description: In any script, without control characters. It is trimmed, and may repeat.
          - type: 'null'
          default: null
          description: Required, unless a profile's token is sent.
        options:
          anyOf:
          - $ref: '#/components/schemas/SnydOptions'
          - type: 'null'
          default: null
        settings:
          anyOf:
          - $ref: '#/components/schemas/Settings'
          - type: 'null'
          default: null
        script:
          anyOf:
          - $ref: '#/components/schemas/DiceScript'
          - type: 'null'
          default: null
        reference:
          anyOf:
          - type: string
            maxLength: 64
          - type: 'null'
          default: null
          description: The app's own text, for its webhooks alone. Rematches keep it.
      required:
      - ruleset
      description: A table to open, and the name of its host.
      additionalProperties: false
    Notice:
      type: object
      properties:
        type:
          $ref: '#/components/schemas/NoticeType'
        timestamp:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/NoticeData'
      required:
      - type
      - timestamp
      - data
      description: The body of a webhook about a game.
    NoticeData:
      type: object
      properties:
        game_id:
          type: string
        version:
          type: integer
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: Who is on turn, has gone away, or has opened the rematch.
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
          description: Once the game is over.
        ruleset:
          type: string
        reference:
          anyOf:
          - type: string
          - type: 'null'
          description: What the app gave when it created the game.
        previous_id:
          anyOf:
          - type: string
          - type: 'null'
          description: The game that this one is a rematch of.
        rematch_id:
          anyOf:
          - type: string
          - type: 'null'
        deadline:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When the present turn runs out.
        players:
          type: array
          items:
            $ref: '#/components/schemas/NoticePlayer'
        caused_by:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat whose request made this version.
      required:
      - game_id
      - version
      - seat
      - result
      - ruleset
      - reference
      - previous_id
      - rematch_id
      - deadline
      - players
      - caused_by
      description: It holds no name, and no die or card.
    NoticePlayer:
      type: object
      properties:
        seat:
          type: integer
        profile_id:
          anyOf:
          - type: string
          - type: 'null'
        external_id:
          anyOf:
          - type: string
          - type: 'null'
          description: The app's own id for the profile's user.
      required:
      - seat
      - profile_id
      - external_id
      description: Who holds a seat.
    NoticeType:
      enum:
      - turn.started
      - game.finished
      - game.started
      - player.away
      - rematch.created
      type: string
    Notification:
      type: object
      properties:
        type:
          $ref: '#/components/schemas/NotificationType'
        title:
          type: string
        text:
          type: string
        game_id:
          anyOf:
          - type: string
          - type: 'null'
          description: Null for a friend's request.
        profile_id:
          anyOf:
          - type: string
          - type: 'null'
          description: The friend that it is about, if any.
      required:
      - type
      - title
      - text
      - game_id
      - profile_id
      description: Something that a player should know. It holds only what a spectator may see.
    NotificationType:
      enum:
      - your_turn
      - away
      - game_finished
      - invitation
      - friend_request
      type: string
    Odds:
      type: object
      properties:
        odds:
          type: array
          items:
            $ref: '#/components/schemas/MoveOdds'
        version:
          type: integer
          description: The version of the game that they are for.
      required:
      - odds
      - version
      description: The odds of each legal move that dice alone decide.
    On32:
      enum:
      - plain
      - rethrow
      - toast
      type: string
    Opener:
      enum:
      - lifter
      - loser
      type: string
    OpeningRolled:
      type: object
      properties:
        type:
          const: opening_rolled
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seat:
          type: integer
        dice:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
        total:
          type: integer
      required:
      - type
      - version
      - at
      - text
      - seat
      - dice
      - total
      description: A player rolled openly for the right to start.
    OptionChanges:
      type: object
      properties:
        lives:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 10
          - type: 'null'
          default: null
        meyer_costs_two:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        lille_meyer:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        reversed_pairs:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        on_32:
          anyOf:
          - $ref: '#/components/schemas/On32'
          - type: 'null'
          default: null
        free_order:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        blind_roll:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        must_raise:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        opener:
          anyOf:
          - $ref: '#/components/schemas/Opener'
          - type: 'null'
          default: null
        until:
          anyOf:
          - $ref: '#/components/schemas/Until'
          - type: 'null'
          default: null
        dice:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 6
          - type: 'null'
          default: null
        stairs:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        unnamed_bids:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        transfer_to:
          anyOf:
          - $ref: '#/components/schemas/TransferTo'
          - type: 'null'
          default: null
      description: New values for some of this game's options.
      additionalProperties: false
    Pass:
      type: object
      properties:
        type:
          const: pass
          type: string
      description: Hand the cup on unseen, and answer for the call yourself.
      required:
      - type
    PickUp:
      type: object
      properties:
        type:
          const: pick_up
          type: string
      description: Take the pile and its covers into your hand.
      required:
      - type
    PileCard:
      type: object
      properties:
        card:
          type: string
          pattern: ^([2-9]|10|[JQKA])[CDHS]$
          examples:
          - QD
        beaten_by:
          anyOf:
          - type: string
            pattern: ^([2-9]|10|[JQKA])[CDHS]$
            examples:
            - QD
          - type: 'null'
      required:
      - card
      - beaten_by
      description: A card to be beaten, and its cover.
    PileDiscarded:
      type: object
      properties:
        type:
          const: pile_discarded
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        stand_in:
          anyOf:
          - $ref: '#/components/schemas/StandIn'
          - type: 'null'
          description: Why a bot did this in a person's place. Null if none did.
        seat:
          type: integer
        cards:
          type: array
          items:
            type: string
            pattern: ^([2-9]|10|[JQKA])[CDHS]$
            examples:
            - QD
          description: In the order played, each followed by its cover if it has one.
      required:
      - type
      - version
      - at
      - text
      - seat
      - cards
      description: The beaten pile and its covers went out of play.
    PilePickedUp:
      type: object
      properties:
        type:
          const: pile_picked_up
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        stand_in:
          anyOf:
          - $ref: '#/components/schemas/StandIn'
          - type: 'null'
          description: Why a bot did this in a person's place. Null if none did.
        seat:
          type: integer
        cards:
          type: array
          items:
            type: string
            pattern: ^([2-9]|10|[JQKA])[CDHS]$
            examples:
            - QD
          description: In the order played, each followed by its cover if it has one.
      required:
      - type
      - version
      - at
      - text
      - seat
      - cards
      description: The pile and its covers went into this seat's hand.
    PileTransferred:
      type: object
      properties:
        type:
          const: pile_transferred
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        stand_in:
          anyOf:
          - $ref: '#/components/schemas/StandIn'
          - type: 'null'
          description: Why a bot did this in a person's place. Null if none did.
        seat:
          type: integer
        cards:
          type: array
          items:
            type: string
            pattern: ^([2-9]|10|[JQKA])[CDHS]$
            examples:
            - QD
        defender:
          type: integer
      required:
      - type
      - version
      - at
      - text
      - seat
      - cards
      - defender
      description: Cards from this seat's hand joined the pile, which got a new defender.
    Ping:
      type: object
      properties:
        action:
          const: ping
          type: string
      required:
      - action
      description: Keep the socket open. It gets no answer.
      additionalProperties: false
    Player:
      type: object
      properties:
        seat:
          type: integer
          description: Given at joining, and never changed.
        name:
          type: string
        bot:
          anyOf:
          - $ref: '#/components/schemas/BotLevel'
          - type: 'null'
          description: Null for a person, even while a bot stands in.
        host:
          type: boolean
        away:
          type: boolean
          description: A bot plays the seat until the player is back.
        left:
          type: boolean
          description: A bot plays the seat to the end.
        profile_id:
          anyOf:
          - type: string
          - type: 'null'
          description: The profile that holds the seat.
        display_name:
          type: string
          description: The name, with a number if it could be taken for another's. An erased seat's is
            in the reader's language.
        quit:
          type: boolean
          description: The player left while still in play.
        rating:
          anyOf:
          - type: integer
          - type: 'null'
          description: The profile's, as it stood at seating.
        left_because:
          anyOf:
          - $ref: '#/components/schemas/LeftBecause'
          - type: 'null'
          description: Why the player has `left`. Null if they have not.
      required:
      - seat
      - name
      - bot
      - host
      - away
      - left
      - display_name
      - quit
      description: A person or a bot at the table.
    PlayerErased:
      type: object
      properties:
        type:
          const: player_erased
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seat:
          type: integer
      required:
      - type
      - version
      - at
      - text
      - seat
      description: The seat's name and its tie to a profile were erased, also from all that came before.
    PlayerJoined:
      type: object
      properties:
        type:
          const: player_joined
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seat:
          type: integer
        name:
          type: string
        bot:
          anyOf:
          - $ref: '#/components/schemas/BotLevel'
          - type: 'null'
        seed:
          anyOf:
          - type: string
          - type: 'null'
          description: What the player mixed into the game's chance.
      required:
      - type
      - version
      - at
      - text
      - seat
      - name
      - bot
      - seed
      description: A person or a bot sat down.
    PlayerLeft:
      type: object
      properties:
        type:
          const: player_left
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seat:
          type: integer
        removed:
          type: boolean
      required:
      - type
      - version
      - at
      - text
      - seat
      - removed
      description: A player left for good, forfeited on time, or was removed by the host or the app.
    PlayersOut:
      type: object
      properties:
        type:
          const: players_out
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seats:
          type: array
          items:
            type: integer
      required:
      - type
      - version
      - at
      - text
      - seats
      description: These seats went out of play together.
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          $ref: '#/components/schemas/ProblemCode'
        detail:
          type: string
          description: The cause and the way out, in the caller's language.
        request_id:
          type: string
        errors:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/FieldError'
          - type: 'null'
          description: With `invalid_request`.
        reason:
          anyOf:
          - type: string
          - type: 'null'
          description: 'With `illegal_move`: the rule broken.'
        game:
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
          description: 'With `version_conflict`: how it stands.'
      required:
      - type
      - title
      - status
      - code
      - detail
      - request_id
      description: An error, as in RFC 9457.
    ProblemCode:
      enum:
      - not_found
      - method_not_allowed
      - too_large
      - unsupported_media_type
      - malformed_request
      - invalid_request
      - game_not_found
      - unauthorized
      - invalid_app_key
      - forbidden
      - sandbox_only
      - idempotency_key_reused
      - version_conflict
      - wrong_status
      - table_full
      - too_few_players
      - not_your_turn
      - illegal_move
      - rate_limited
      - unavailable
      - internal_error
      - banned
      - too_many_games
      - already_linked
      - table_locked
      - already_waiting
      - list_full
      type: string
    Profile:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        created_at:
          type: string
          format: date-time
        stats:
          type: array
          items:
            $ref: '#/components/schemas/Stats'
          description: For each ruleset that the profile has played.
      required:
      - id
      - name
      - created_at
      - stats
      description: A person across games, within one app.
    ProfileList:
      type: object
      properties:
        profiles:
          type: array
          items:
            $ref: '#/components/schemas/ManagedProfile'
      required:
      - profiles
      description: The profiles that were found.
    ProfileNotice:
      type: object
      properties:
        type:
          const: profile.erased
          type: string
        timestamp:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/ErasedProfile'
      required:
      - type
      - timestamp
      - data
      description: The body of a webhook about a profile.
    ProfileRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: In any script, without control characters. It is trimmed, and may repeat.
      required:
      - name
      description: What a profile is called.
      additionalProperties: false
    PushedError:
      type: object
      properties:
        type:
          const: error
          type: string
        problem:
          $ref: '#/components/schemas/Problem'
      required:
      - type
      - problem
      description: A message was refused, or the subscription has ended.
    PushedListening:
      type: object
      properties:
        type:
          const: listening
          type: string
      description: The socket now gets its profile's notifications.
      required:
      - type
    PushedNotification:
      type: object
      properties:
        type:
          const: notification
          type: string
        notification:
          $ref: '#/components/schemas/Notification'
      required:
      - type
      - notification
      description: A notification, for a socket that listens. It can come twice, and is not sent again.
    PushedReaction:
      type: object
      properties:
        type:
          const: reaction
          type: string
        game_id:
          type: string
        seat:
          type: integer
        reaction:
          $ref: '#/components/schemas/Reaction'
      required:
      - type
      - game_id
      - seat
      - reaction
      description: A player has reacted. It is for those who asked for reactions, and is not sent again.
    PushedUpdate:
      type: object
      properties:
        type:
          const: update
          type: string
        game:
          $ref: '#/components/schemas/Game'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required:
      - type
      - game
      - events
      description: A viewer's new view. It can come twice, late or not at all.
    QuickGameRequest:
      type: object
      properties:
        ruleset:
          enum:
          - meyer
          - snyd
          - brede_mette
          type: string
        players:
          type: integer
          maximum: 6
          minimum: 2
          default: 2
        bots:
          type: boolean
          default: true
          description: Whether bots take the seats that stay free.
        pool:
          anyOf:
          - type: string
            maxLength: 64
          - type: 'null'
          default: null
          description: Any text, such as a club's. Then it is not rated. An empty one is no pool. Case
            counts, but not extra spaces, unseen marks or the shape of quotes.
        seed:
          anyOf:
          - type: string
            maxLength: 64
            description: Any text. It is mixed into the game's chance.
          - type: 'null'
          default: null
      required:
      - ruleset
      description: What to play. Those who ask alike, in all but the seed, are seated together.
      additionalProperties: false
    Ranking:
      type: object
      properties:
        throws:
          type: array
          items:
            $ref: '#/components/schemas/Throw'
          description: Best first.
      required:
      - throws
      description: What can be called under some options.
    Reaction:
      enum:
      - cheers
      - laugh
      - doubt
      - wow
      - well_played
      - hurry
      type: string
    ReactionRequest:
      type: object
      properties:
        reaction:
          $ref: '#/components/schemas/Reaction'
      required:
      - reaction
      description: What a player thinks of it.
      additionalProperties: false
    RematchCreated:
      type: object
      properties:
        type:
          const: rematch_created
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seat:
          type: integer
        rematch_id:
          type: string
      required:
      - type
      - version
      - at
      - text
      - seat
      - rematch_id
      description: This seat opened the follow-up game.
    RematchRequest:
      type: object
      properties:
        seed:
          anyOf:
          - type: string
            maxLength: 64
            description: Any text. It is mixed into the game's chance.
          - type: 'null'
          default: null
      description: What the caller brings to the follow-up game.
      additionalProperties: false
    Report:
      type: object
      properties:
        id:
          type: string
        created_at:
          type: string
          format: date-time
        game_id:
          type: string
        seat:
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
          description: The seat's name. Null once the seat is erased.
        profile_id:
          anyOf:
          - type: string
          - type: 'null'
          description: The seat's profile. Null for a guest or a bot.
        by_seat:
          type: integer
        reason:
          $ref: '#/components/schemas/ReportReason'
        note:
          anyOf:
          - type: string
          - type: 'null'
          description: What the reporter wrote.
      required:
      - id
      - created_at
      - game_id
      - seat
      - name
      - profile_id
      - by_seat
      - reason
      - note
      description: One player's complaint about another's seat.
    ReportNotice:
      type: object
      properties:
        type:
          const: report.created
          type: string
        timestamp:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/NewReport'
      required:
      - type
      - timestamp
      - data
      description: The body of a webhook about a report.
    ReportPage:
      type: object
      properties:
        reports:
          type: array
          items:
            $ref: '#/components/schemas/Report'
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: The next page's `cursor`. Null on the last.
      required:
      - reports
      - next_cursor
      description: Some of an app's open reports, the oldest first.
    ReportReason:
      enum:
      - name
      - abuse
      - cheating
      - other
      type: string
      x-enum-varnames:
      - the_name
      - abuse
      - cheating
      - other
    ReportRequest:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          exclusiveMaximum: 64
        reason:
          $ref: '#/components/schemas/ReportReason'
        note:
          anyOf:
          - type: string
            maxLength: 500
          - type: 'null'
          default: null
          description: In words.
      required:
      - seat
      - reason
      description: Who is reported, and why.
      additionalProperties: false
    Result:
      type: object
      properties:
        places:
          type: array
          items:
            type: array
            items:
              type: integer
          description: Best first. Seats in one list share a place.
        winners:
          type: array
          items:
            type: integer
        losers:
          type: array
          items:
            type: integer
          description: The last of two or more places.
        reason:
          $ref: '#/components/schemas/EndReason'
      required:
      - places
      - winners
      - losers
      - reason
      description: How a game ended.
    Roll:
      type: object
      properties:
        type:
          const: roll
          type: string
      description: Throw two fresh dice and look at them. A call must follow.
      required:
      - type
    RollBlind:
      type: object
      properties:
        type:
          const: roll_blind
          type: string
      description: Throw again without looking, and hand the cup on with the lowest call allowed.
      required:
      - type
    RoundStarted:
      type: object
      properties:
        type:
          const: round_started
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        round:
          type: integer
        seat:
          type: integer
      required:
      - type
      - version
      - at
      - text
      - round
      - seat
      description: A round of a dice game began, for this seat to open.
    RulesetInfo:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        description:
          type: string
        min_players:
          type: integer
        max_players:
          type: integer
        options_schema:
          $ref: '#/components/schemas/OptionsSchema'
      required:
      - id
      - name
      - description
      - min_players
      - max_players
      - options_schema
      description: A game that can be played here.
    RulesetList:
      type: object
      properties:
        rulesets:
          type: array
          items:
            $ref: '#/components/schemas/RulesetInfo'
      required:
      - rulesets
      description: Every game that can be played here.
    Seat:
      type: object
      properties:
        token:
          type: string
          description: All that is needed to resume. Keep it secret.
        seat:
          type: integer
        game:
          $ref: '#/components/schemas/Game'
      required:
      - token
      - seat
      - game
      description: A place at a table.
    SeatTally:
      type: object
      properties:
        seat:
          type: integer
        wins:
          type: integer
        losses:
          type: integer
      required:
      - seat
      - wins
      - losses
      description: One seat's part of an evening's score.
    Series:
      type: object
      properties:
        number:
          type: integer
          description: 1 for the first game.
        previous_id:
          anyOf:
          - type: string
          - type: 'null'
        tally:
          type: array
          items:
            $ref: '#/components/schemas/SeatTally'
          description: With this game, once it has ended.
      required:
      - number
      - previous_id
      - tally
      description: A chain of rematches, as far as this game.
    ServiceInfo:
      type: object
      properties:
        version:
          type: string
        socket_url:
          anyOf:
          - type: string
          - type: 'null'
          description: 'Null where there is no socket: poll instead.'
        sandbox:
          type: boolean
          description: Whether scripted games are accepted.
        limits:
          $ref: '#/components/schemas/Limits'
      required:
      - version
      - socket_url
      - sandbox
      - limits
      description: What this referee offers.
    Session:
      type: object
      properties:
        token:
          type: string
          description: Begins with `profile.`. Keep it secret.
        profile:
          $ref: '#/components/schemas/Profile'
      required:
      - token
      - profile
      description: One device's way into a profile.
    SessionRequest:
      type: object
      properties:
        code:
          type: string
          maxLength: 64
          description: As a person typed it.
      required:
      - code
      description: A link code from another device.
      additionalProperties: false
    SettingChanges:
      type: object
      properties:
        turn_seconds:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 604800
          - type: 'null'
          default: null
          description: 2 or more. 0 turns it off.
        bot_delay_seconds:
          anyOf:
          - type: number
            format: double
            minimum: 0
            maximum: 30
          - type: 'null'
          default: null
          description: A bot's pause before its turn, and half its pause before opening a round.
        spectators:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
          description: 'False: reading needs a token.'
        reveal:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
          description: Whether the secret and all that was hidden are shown at the end.
        max_players:
          anyOf:
          - type: integer
            minimum: 2
            maximum: 16
          - type: 'null'
          default: null
        locked:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
          description: 'True: nobody joins, but the host adds bots.'
        anyone_starts:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
          description: 'True: any seated person may start.'
        forfeit_after:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 10
          - type: 'null'
          default: null
          description: 0 turns it off.
        advice:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
          description: Whether players may ask for advice in play.
        add_seconds:
          anyOf:
          - type: number
            format: double
            minimum: 0
            maximum: 10
          - type: 'null'
          default: null
          description: 'In Brede Mette: how long a new pile stays open for a third person to add to.'
      description: |-
        New values for some settings.

        `spectators` and `reveal` cannot change, and `advice` cannot be turned on once another person
        has sat down.
      additionalProperties: false
    Settings:
      type: object
      properties:
        turn_seconds:
          anyOf:
          - type: integer
            minimum: 2
            maximum: 604800
          - type: 'null'
          default: null
          description: 'The time for a turn, after which an easy bot plays it. Null: no limit.'
        bot_delay_seconds:
          type: number
          format: double
          minimum: 0
          maximum: 30
          default: 2.0
          description: A bot's pause before its turn, and half its pause before opening a round.
        spectators:
          type: boolean
          default: true
          description: 'False: reading needs a token.'
        reveal:
          type: boolean
          default: true
          description: Whether the secret and all that was hidden are shown at the end.
        max_players:
          type: integer
          minimum: 2
          maximum: 16
          default: 16
        locked:
          type: boolean
          default: false
          description: 'True: nobody joins, but the host adds bots.'
        anyone_starts:
          type: boolean
          default: false
          description: 'True: any seated person may start.'
        forfeit_after:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 10
          - type: 'null'
          default: null
          description: 'With `turn_seconds`: so many timeouts are leaving, and nobody can be away.'
        advice:
          type: boolean
          default: false
          description: Whether players may ask for advice in play.
        add_seconds:
          type: number
          format: double
          minimum: 0
          maximum: 10
          default: 0.0
          description: 'In Brede Mette: how long a new pile stays open for a third person to add to.'
      description: How a table is run, whatever is played at it.
    SnydGame:
      type: object
      properties:
        id:
          type: string
          description: Also the code that others join by.
        status:
          $ref: '#/components/schemas/Status'
        version:
          type: integer
          description: 1 at creation, and one more for each change.
        scripted:
          type: boolean
          description: Whether the creator chose dice or cards.
        settings:
          $ref: '#/components/schemas/Settings'
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
          description: By rising seat number.
        order:
          type: array
          items:
            type: integer
          description: The seats round the table. In the lobby, what `start` takes by default.
        you:
          anyOf:
          - type: integer
          - type: 'null'
          description: The viewer's seat. Null for a spectator.
        turn:
          anyOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        rematch_id:
          anyOf:
          - type: string
          - type: 'null'
        fairness:
          $ref: '#/components/schemas/Fairness'
        series:
          $ref: '#/components/schemas/Series'
        starts_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When a quick game stops waiting for people.
        rated:
          type: boolean
          description: Whether the result changes ratings.
        ruleset:
          const: snyd
          type: string
        options:
          $ref: '#/components/schemas/SnydOptions'
        state:
          anyOf:
          - $ref: '#/components/schemas/SnydState'
          - type: 'null'
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/SnydMove'
      required:
      - id
      - status
      - version
      - scripted
      - settings
      - players
      - order
      - you
      - turn
      - result
      - rematch_id
      - fairness
      - series
      - rated
      - ruleset
      - options
      - state
      - legal_moves
      description: A game of Snyd, as one viewer sees it.
    SnydLift:
      type: object
      properties:
        round:
          type: integer
        bid:
          $ref: '#/components/schemas/StandingBid'
        lifter:
          type: integer
        face:
          type: integer
          description: 'The face counted: for an unnamed bid, one that gives the most.'
        total:
          type: integer
        hands:
          type: array
          items:
            $ref: '#/components/schemas/CountedHand'
        wrong:
          type: integer
          description: The seat that lost the lift.
      required:
      - round
      - bid
      - lifter
      - face
      - total
      - hands
      - wrong
      description: The whole reckoning of a lift.
    SnydMove:
      oneOf:
      - $ref: '#/components/schemas/Bid'
      - $ref: '#/components/schemas/Lift'
      discriminator:
        propertyName: type
        mapping:
          bid: '#/components/schemas/Bid'
          lift: '#/components/schemas/Lift'
    SnydOptions:
      type: object
      properties:
        dice:
          type: integer
          minimum: 1
          maximum: 6
          default: 6
        stairs:
          type: boolean
          default: true
        unnamed_bids:
          type: boolean
          default: true
      description: The house rules of Snyd.
    SnydSeat:
      type: object
      properties:
        seat:
          type: integer
        dice_count:
          type: integer
        out:
          type: boolean
      required:
      - seat
      - dice_count
      - out
      description: One player's standing.
    SnydState:
      type: object
      properties:
        round:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SnydSeat'
          description: In the order of play.
        bid:
          anyOf:
          - $ref: '#/components/schemas/StandingBid'
          - type: 'null'
        dice:
          anyOf:
          - type: array
            items:
              type: integer
              maximum: 6
              minimum: 1
          - type: 'null'
          description: The viewer's own. Null for a spectator.
        last_lift:
          anyOf:
          - $ref: '#/components/schemas/SnydLift'
          - type: 'null'
      required:
      - round
      - seats
      - bid
      - dice
      - last_lift
      description: The table, as one viewer sees it.
    StandIn:
      enum:
      - timeout
      - away
      - left
      type: string
    StandingBid:
      type: object
      properties:
        count:
          type: integer
        face:
          anyOf:
          - type: integer
          - type: 'null'
        seat:
          type: integer
      required:
      - count
      - face
      - seat
      description: The claim to raise or to doubt.
    StandingCall:
      type: object
      properties:
        value:
          type: integer
        seat:
          type: integer
          description: Who answers for it.
      required:
      - value
      - seat
      description: What is said to be in the cup.
    StartRequest:
      type: object
      properties:
        order:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              exclusiveMaximum: 64
            maxItems: 64
          - type: 'null'
          default: null
          description: Every seat, as people sit round the table.
        first_seat:
          anyOf:
          - type: integer
            minimum: 0
            exclusiveMaximum: 64
          - type: 'null'
          default: null
          description: By default, chance decides.
        seed:
          anyOf:
          - type: string
            maxLength: 64
            description: Any text. It is mixed into the game's chance.
          - type: 'null'
          default: null
      description: How play begins.
      additionalProperties: false
    Stats:
      type: object
      properties:
        ruleset:
          type: string
        played:
          type: integer
        won:
          type: integer
        lost:
          type: integer
        rating:
          anyOf:
          - type: integer
          - type: 'null'
          description: Null before the first rated game.
        rated_games:
          type: integer
      required:
      - ruleset
      - played
      - won
      - lost
      - rating
      - rated_games
      description: How a profile has done at one ruleset, in games that were started and not scripted.
    Status:
      enum:
      - lobby
      - playing
      - finished
      type: string
    Subscribe:
      type: object
      properties:
        action:
          const: subscribe
          type: string
        game_id:
          type: string
        token:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          description: Leave it out to spectate.
        language:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          description: As in `Accept-Language`.
        reactions:
          type: boolean
          default: false
          description: Whether to be sent reactions too.
      required:
      - action
      - game_id
      description: Follow a game on this socket, in place of any that it followed before.
      additionalProperties: false
    Suit:
      enum:
      - C
      - D
      - H
      - S
      type: string
    TableChange:
      type: object
      properties:
        expected_version:
          type: integer
          minimum: 1
          description: The `version` of that view.
        options:
          anyOf:
          - $ref: '#/components/schemas/OptionChanges'
          - type: 'null'
          default: null
        settings:
          anyOf:
          - $ref: '#/components/schemas/SettingChanges'
          - type: 'null'
          default: null
        order:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              exclusiveMaximum: 64
            maxItems: 64
          - type: 'null'
          default: null
          description: Every seat, as people sit round the table.
      required:
      - expected_version
      description: What to change, and the view that it was chosen from. What is left out stays as it
        is.
      additionalProperties: false
    TableChanged:
      type: object
      properties:
        type:
          const: table_changed
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seat:
          type: integer
        changed:
          type: array
          items:
            type: string
          description: The names of the options and settings, or `order`.
      required:
      - type
      - version
      - at
      - text
      - seat
      - changed
      description: The host changed the lobby. The game shows how it now is.
    Throw:
      type: object
      properties:
        value:
          type: integer
        name:
          type: string
        ways_at_least:
          type: integer
          description: Of the 36 throws, how many are this or better.
      required:
      - value
      - name
      - ways_at_least
      description: Something that can be called.
    ToastRaised:
      type: object
      properties:
        type:
          const: toast_raised
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        stand_in:
          anyOf:
          - $ref: '#/components/schemas/StandIn'
          - type: 'null'
          description: Why a bot did this in a person's place. Null if none did.
        seat:
          type: integer
      required:
      - type
      - version
      - at
      - text
      - seat
      description: A 32 ended the round with a fællesskål.
    TokenReplaced:
      type: object
      properties:
        type:
          const: token_replaced
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seat:
          type: integer
      required:
      - type
      - version
      - at
      - text
      - seat
      description: The seat's profile was signed out somewhere, so the seat has a new token.
    Transfer:
      type: object
      properties:
        type:
          const: transfer
          type: string
        cards:
          type: array
          items:
            type: string
            pattern: ^([2-9]|10|[JQKA])[CDHS]$
            examples:
            - QD
          minItems: 1
          maxItems: 4
          description: Of one rank, in any order.
      required:
      - type
      - cards
      description: Put more of the pile's rank on it, and make someone else its defender.
    TransferTo:
      enum:
      - attacker
      - next
      type: string
    TrumpTurned:
      type: object
      properties:
        type:
          const: trump_turned
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        card:
          type: string
          pattern: ^([2-9]|10|[JQKA])[CDHS]$
          examples:
          - QD
        trump:
          $ref: '#/components/schemas/Suit'
      required:
      - type
      - version
      - at
      - text
      - card
      - trump
      description: The upcard was turned and put under the stock.
    Turn:
      type: object
      properties:
        seat:
          type: integer
        since:
          type: string
          format: date-time
        deadline:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When a bot takes the turn over.
        away_from:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: 'From when the other players may mark this seat away: after a minute if two other
            people are playing, or else after a day. Null: they may not.'
        open_from:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: 'Until then the others may add to the pile, and this seat may only add too. The
            turn''s clock runs from then. Null: there is no such pause.'
      required:
      - seat
      - since
      - deadline
      - away_from
      description: Whom the table is waiting for.
    TurnStarted:
      type: object
      properties:
        type:
          const: turn_started
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seat:
          type: integer
        deadline:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        open_from:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: As in the game's `turn`.
      required:
      - type
      - version
      - at
      - text
      - seat
      - deadline
      description: The table began to wait for this seat.
    TurnTimedOut:
      type: object
      properties:
        type:
          const: turn_timed_out
          type: string
        version:
          type: integer
          description: The version of the game that this is part of.
        at:
          type: string
          format: date-time
        text:
          type: string
          description: What happened, in words for this viewer.
        seat:
          type: integer
      required:
      - type
      - version
      - at
      - text
      - seat
      description: The time ran out. An easy bot plays the turn, unless a forfeit has ended the game.
    Until:
      enum:
      - one_is_left
      - first_is_out
      type: string
    Update:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required:
      - game
      - events
      description: The viewer's new view, and the events that led to it.
    Usage:
      type: object
      properties:
        days:
          type: array
          items:
            $ref: '#/components/schemas/DayUsage'
      required:
      - days
      description: An app's latest days, which end with today.
    UserSessionRequest:
      type: object
      properties:
        external_id:
          type: string
          minLength: 1
          maxLength: 128
          description: The app's id for them.
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: Used only if their profile is made now.
        profile_token:
          anyOf:
          - type: string
            maxLength: 128
          - type: 'null'
          default: null
          description: A guest profile to keep as theirs.
      required:
      - external_id
      - name
      description: One of the app's own users.
      additionalProperties: false
    WebDevice:
      type: object
      properties:
        kind:
          const: web
          type: string
        endpoint:
          type: string
          maxLength: 2048
        keys:
          $ref: '#/components/schemas/WebPushKeys'
        expirationTime:
          anyOf:
          - type: number
            format: double
          - type: 'null'
          default: null
          description: 'Unused: the service says when it ends.'
        language:
          anyOf:
          - type: string
            maxLength: 256
          - type: 'null'
          default: null
          description: As in `Accept-Language`, which is the default.
      required:
      - kind
      - endpoint
      - keys
      description: A browser's push subscription, as its `toJSON()` gives it.
      additionalProperties: false
    WebPushKeys:
      type: object
      properties:
        p256dh:
          type: string
        auth:
          type: string
      required:
      - p256dh
      - auth
      description: The keys that the browser decrypts with, in base64.
      additionalProperties: false
    OptionsSchema:
      type: object
      description: A JSON Schema of a game's options, with titles in the caller's language.
      properties:
        type:
          type: string
        properties:
          type: object
          description: Each option, by its name.
          additionalProperties:
            $ref: '#/components/schemas/OptionSchema'
      required:
      - type
      - properties
    OptionSchema:
      oneOf:
      - $ref: '#/components/schemas/BooleanOption'
      - $ref: '#/components/schemas/IntegerOption'
      - $ref: '#/components/schemas/StringOption'
      discriminator:
        propertyName: type
        mapping:
          boolean: '#/components/schemas/BooleanOption'
          integer: '#/components/schemas/IntegerOption'
          string: '#/components/schemas/StringOption'
    BooleanOption:
      type: object
      description: An option that is on or off.
      properties:
        type:
          type: string
          const: boolean
        title:
          type: string
        description:
          type: string
        default:
          type: boolean
      required:
      - type
      - title
      - description
      - default
    IntegerOption:
      type: object
      description: An option that is a whole number.
      properties:
        type:
          type: string
          const: integer
        title:
          type: string
        description:
          type: string
        default:
          type: integer
        minimum:
          type: integer
        maximum:
          type: integer
      required:
      - type
      - title
      - description
      - default
      - minimum
      - maximum
    StringOption:
      type: object
      description: An option with a few values to choose from.
      properties:
        type:
          type: string
          const: string
        title:
          type: string
        description:
          type: string
        default:
          type: string
        enum:
          type: array
          items:
            type: string
        oneOf:
          type: array
          items:
            $ref: '#/components/schemas/OptionValue'
      required:
      - type
      - title
      - description
      - default
      - enum
      - oneOf
    OptionValue:
      type: object
      description: One of an option's values, and what to call it.
      properties:
        const:
          type: string
        title:
          type: string
      required:
      - const
      - title
