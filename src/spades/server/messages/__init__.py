"""Everything that the page and the server say to each other.

`python -m spades.server.schema` prints these models as one JSON Schema.

A player is a secret token in an HttpOnly cookie, which any `/api` reply sets; the page fetches
`/api/home` before it opens a socket. Every refusal over HTTP is a 4xx or 5xx with a `Problem`.

    GET    /healthz                               200 once ready
    GET    /                                      the page
    GET    /t/CODE                                an invitation: redirects to /#/t/CODE
    GET    /api/home                              -> Home
    PATCH  /api/profile            ProfileChange  -> Profile
    GET    /api/catalogue                         -> Catalogue
    GET    /api/bots                              -> BotsState
    POST   /api/rules/check        RulesQuery     -> RulesInForce
    POST   /api/family-rules       NameRules      -> FamilyRules (replaces one of the same name)
    DELETE /api/family-rules/ID                   -> 204
    POST   /api/tables             NewTable       -> TableAddress
    GET    /api/tables/CODE                       -> TableAddress (CODE as a person types it)
    DELETE /api/tables/CODE                       -> 204 (leave it, so it is no longer listed)
    GET    /api/tables/CODE/record                -> the finished game's record, as text
    WS     /api/tables/CODE/socket  ClientMessage <-> ServerMessage
    POST   /api/pads               PadEntries     -> Pad
    GET    /api/pads/ID                           -> Pad
    PUT    /api/pads/ID            PadChange      -> Pad
    DELETE /api/pads/ID                           -> 204

`coach` lists the routes of the daily deal, help, review, history and learning.

A socket gets a `Snapshot` at once and after every change. A message that succeeds is answered by
the snapshot that it causes, and one that fails by a `Problem`. A socket that is closed with a code
from 4000 up was sent a `Problem` first, and should not reconnect; after any other close it should.
"""
