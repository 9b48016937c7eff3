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
paths: {}
webhooks:
  notice:
    post:
      operationId: receive_notice
      summary: A person's turn has started, or a game has finished
      description: >-
        Posted to the URL that the operator has set for the app, and signed by the Standard Webhooks
        scheme. It is tried again, with the same `webhook-id`, until it gets a 2xx. Notices can come
        twice and out of order.
      parameters:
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
components:
  securitySchemes:
    SeatToken:
      type: http
      scheme: bearer
      description: A Seat's `token`. It is good for that seat in that game alone.
    AppKey:
      type: apiKey
      in: header
      name: Meyer-App-Key
      description: Says which app creates a game. It may ship inside the app. Not needed locally.
  parameters:
    id:
      name: id
      in: path
      required: true
      description: "The game's code as people type it: in either case, with hyphens or spaces."
      schema: { type: string }
    seat:
      name: seat
      in: path
      required: true
      schema: { type: integer, minimum: 0 }
    version:
      name: version
      in: path
      required: true
      schema: { type: integer, minimum: 1 }
    Accept-Language:
      name: Accept-Language
      in: header
      description: "`da` for Danish. English by default."
      schema: { type: string }
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      description: >-
        A random UUID (version 4), the same in every try of one request. Keep it secret, since
        repeating it yields the token.
      schema: { type: string }
    If-None-Match:
      name: If-None-Match
      in: header
      description: The `ETag` of the view that the caller has.
      schema: { type: string }
  headers:
    ETag:
      description: Covers the version and the viewer.
      schema: { type: string }
    Idempotent-Replayed:
      description: "`true` when the request had landed before, and so has changed nothing now."
      schema: { type: string }
    Retry-After:
      description: Seconds to wait before sending the request again.
      schema: { type: integer }
