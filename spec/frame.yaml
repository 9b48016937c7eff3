# The parts of openapi.yaml that do not follow from a route.
openapi: 3.1.0
info:
  title: Meyer
servers:
  - url: /
    description: Wherever this spec is served from. Give a generated client the referee's own URL.
tags:
  - { name: service, description: What the referee offers. }
  - { name: seating, description: "Opening a table, and coming and going at it." }
  - { name: playing, description: "Starting a game, and making moves." }
  - { name: reading, description: "Reading a game, as a player or a spectator." }
  - { name: learning, description: "Learning a game, in its own words." }
  - { name: profiles, description: "A person across games and devices." }
  - { name: quick games, description: "Playing with strangers, and being ranked for it." }
  - { name: friends, description: "Friends, and inviting them to a table." }
  - { name: notifications, description: "The device on which a session gets its notifications." }
  - { name: safety, description: "Blocking and reporting others, and one's own data." }
  - { name: moderating, description: "Reports, bans and look-ups, with the app's secret key." }
  - { name: backend, description: "What an app's own backend can do, with its secret key." }
paths: {}
webhooks:
  notice:
    post:
      operationId: receive_notice
      summary: Something has happened in a game
      description: >-
        Posted to the URL that the operator has set for the app, and signed by the Standard Webhooks
        scheme. It is tried again, with the same `webhook-id`, until it gets a 2xx. Notices can come
        twice and out of order. An app gets `turn.started` and `game.finished` unless it has chosen
        others.
      security: [] # No credential is sent. The signature is among the parameters.
      parameters: &signature
        - { name: webhook-id, in: header, required: true, schema: { type: string } }
        - { name: webhook-timestamp, in: header, required: true, schema: { type: integer } }
        - { name: webhook-signature, in: header, required: true, schema: { type: string } }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Notice" }
      responses:
        2XX: { description: Delivered. }
  profile_notice:
    post:
      operationId: receive_profile_notice
      summary: A profile has been erased
      description: Posted in the same way, to an app that has asked for `profile.erased`.
      security: []
      parameters: *signature
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ProfileNotice" }
      responses:
        2XX: { description: Delivered. }
  report_notice:
    post:
      operationId: receive_report_notice
      summary: A player has been reported
      description: Sent and signed as the notices about games are, if the app has chosen it.
      security: []
      parameters: *signature
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ReportNotice" }
      responses:
        2XX: { description: Delivered. }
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
      description: "The game's code as people type it: in either case, with spaces or punctuation."
      schema: { type: string }
    profile_id:
      name: profile_id
      in: path
      required: true
      schema: { type: string }
    game_id:
      name: game_id
      in: path
      required: true
      schema: { type: string }
    report_id:
      name: id
      in: path
      required: true
      schema: { type: string }
    Accept-Language:
      name: Accept-Language
      in: header
      description: "`da` for Danish. English by default."
      schema: { type: string }
    Idempotency-Key: &key
      name: Idempotency-Key
      in: header
      description: >-
        A random UUID (version 4), the same in every try of one request. Keep it secret, since
        repeating it yields the token.
      schema: { type: string }
    Required-Idempotency-Key: { <<: *key, required: true }
    If-None-Match:
      name: If-None-Match
      in: header
      description: The `ETag` of the view that the caller has.
      schema: { type: string }
  headers:
    ETag:
      description: Covers the version, the viewer and the language. It is weak for a caller that accepts gzip.
      schema: { type: string }
    Idempotent-Replayed:
      description: "`true` when the request had landed before, and so has changed nothing now."
      schema: { type: string }
    Retry-After:
      description: Seconds to wait before sending the request again.
      schema: { type: integer }
