### Live rooms: matches, classes and races.

## The line

line-polling = Slow connection
line-blocked = This network blocks live connections (WebSockets). You can still play: this page checks for news every few seconds.
line-needed = You are not connected. Try again when the connection is back.

## Getting in

refused-code = This code does not work. It may be mistyped, or too old. Check it, or ask whoever gave it to you to renew it.
room-bad-invitation = This invitation no longer works, or a part of it is missing. Ask for a new one.
room-seats-taken = This match already has two players. To watch it, ask one of them for the link.
room-no-storage = This browser’s storage is full or blocked, so it could not remember your place in the room. Free some space in Settings, then try again.
room-rival-place = You are in this room as { $name }. That private link is for someone else’s place. If you take it, this browser loses yours for good.
live-unseen = Give your name to take the free seat. You will then see the board and your opponent.
live-private-row = Keep this link to yourself. Open it on another device to go on playing there under your name.

## A pupil

class-arrived = You are { $name }. All your wins have arrived.
class-removed = You were removed from this room. You can still play its levels, and hand them in.
class-rejoin = The last player here was removed from this room. If you join, you start with no wins.
class-rename = Change my name
class-other-device = Use another device

## The host

class-code-life =
    { $minutes ->
        [one] This code works for { $minutes } more minute.
       *[other] This code works for { $minutes } more minutes.
    }
class-code-over = This code has run out. The link and the QR code still work.
class-renew = Renew
class-change-code = Change the code
class-change-code-what = The old code, link and QR code will stop working. Everyone who has already joined keeps their place.
class-visitors =
    { $count ->
        [one] { $count } visitor has not joined.
       *[other] { $count } visitors have not joined.
    }
class-dismiss = Send away
class-remove-many = Remove several
class-remove-many-what = Tick the names to remove. Their wins are erased for good. To stop them from coming back, change the code first.
class-tick-no-win = With no win
class-tick-gone = Not connected
class-tick-all = Everyone
class-tick-none = Nobody
class-remove-ticked = Remove the ticked names

## A race

race-rules = Everyone gets the same levels at the same moment, with no hints. Whoever wins the most levels comes first. If two win as many, the one who got there sooner is ahead.
race-wait = You are in. Stay on this page: the levels will appear when the race starts.
race-racers = Ready to race: { $count }
race-start = Start the race
race-go = Go!
refused-not-started = The race has not started yet.
refused-started = The race has started. Whoever opened it can only join before the start.
refused-unplayed = You are in this race too. Win that level yourself before you watch how others won it.
api-not-started = the race has not started

## What waits for the line

waiting-resign = You are resigning. Your opponent will be told when the connection is back.
waiting-rematch = Your request for a rematch will be sent when the connection is back.
waiting-rename = Your name will change to { $name } when the connection is back.
waiting-lock = The room will be locked when the connection is back.
waiting-unlock = The room will be unlocked when the connection is back.
waiting-remove =
    { $count ->
        [one] { $count } name will be removed when the connection is back.
       *[other] { $count } names will be removed when the connection is back.
    }
waiting-correct = The corrected pack will be sent when the connection is back.
waiting-renew-code = The code will be renewed when the connection is back.
waiting-change-code = The code will change when the connection is back.
waiting-delete = The room will be deleted when the connection is back.

## Leaving

leave-unsent-wins =
    { $count ->
        [one] { $count } of your wins has not been sent yet. If you leave now, it is lost.
       *[other] { $count } of your wins have not been sent yet. If you leave now, they are lost.
    }
leave-unsent-orders = The last thing that you did has not been sent yet. If you leave now, it never will be.
leave-host = You opened this room. If you leave, you can no longer see its table, start it, lock it or delete it. To keep control, first save your private link, under Invite.
leave-seat = This browser loses your seat in the match for good. To keep it, first save your private link, under Invite.
leave-row = This browser forgets your place and your wins for good. The wins that were sent stay in the table.
leave-gone = This room is no longer on the server. This browser forgets it, and your wins in it.
