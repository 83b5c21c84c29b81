#include "match/notation.hpp"
#include "wording/phrases.hpp"

namespace tictactoe::wording {
namespace {

std::string list_of(const std::vector<Square>& squares) {
    return squares.size() > 4 ? std::to_string(squares.size()) + " moves" : to_string(squares);
}

std::string round_result(const Setup& setup, PerPlayer<Hand> picks) {
    const auto taker = round_winner(picks);
    if (!taker) return "A tie: both chose " + to_string(picks.x) + ".";
    return who(setup, *taker) + " takes the round: " + to_string(picks[*taker]) + " beats " +
           to_string(picks[opponent(*taker)]) + ".";
}

std::string what_is_proposed(Edit edit, const MatchState& state) {
    if (edit == Edit::NewMatch) return "a new match";
    if (edit == Edit::Reset) return state.over() ? "to play again" : "to reset the board";
    if (state.game.moves().empty()) return "to bring back the last board";
    return "to undo " + to_string(state.game.moves().back());
}

std::string what_changed(const Change& change, const MatchState& state) {
    using enum Change::Kind;
    const std::string player = who(state.setup, change.by);
    switch (change.kind) {
        case Moved: return player + " plays " + to_string(change.squares) + ".";
        case Picked: return player + " has picked.";
        case PickTakenBack: return "Took back the pick.";
        case RoundPlayed: return round_result(state.setup, change.hands);
        case TossWon:
            return round_result(state.setup, change.hands) + "\n" +
                   who(state.setup, state.game.opener()) + " opens.";
        case Cleared: return state.toss ? "The toss starts again." : "New game.";
        case MatchBegun: return "New match. U brings back the board and the score.";
        case TookBack: return "Took back " + list_of(change.squares) + ".";
        case PutBack: return "Put back " + list_of(change.squares) + ".";
        case BoardRestored:
            return state.toss ? "The toss is back." : "The last board is back, with its score.";
        case ClearedAgain: return "The board is cleared again.";
        case Proposed:
            return player + " proposes " + what_is_proposed(std::get<Edit>(change.command), state) +
                   ".";
        case ProposalDropped:
        case Loaded: break;
    }
    return "";
}

std::string what_happened(const Link& link, const Setup& setup) {
    using enum Link::Cause;
    const std::string other = who(setup, opponent(link.player));
    switch (link.cause) {
        case Inviting: return "send your friend this command.";
        case Calling: return link.address + " has yet to answer.";
        case Met: return "you play " + to_string(link.player) + " against " + other + ".";
        case Closed: return "the connection was closed.";
        case Silent: return "there is no answer.";
        case Unreachable: return link.system_error;
        case GuestLeft: return other + " has left.";
        case GuestTalkedNonsense: return other + " sent nonsense.";
        case HostLeft: return "the host has left.";
        case HostBrokeRules: return "the host broke the rules.";
        case HostTalkedNonsense: return "the other side does not speak tictactoe's protocol.";
        case Displaced: return "another terminal has taken this seat.";
        case WrongCode: return "the code is wrong. Ask the host for the command again.";
        case WrongVersion: break;
    }
    return "the host speaks another version of the protocol. Use the same release on both sides.";
}

}  // namespace

std::string sentence(const Change& change, const MatchState& state) {
    constexpr std::array answers{"", " agrees.", " declines.", " withdraws the proposal."};
    std::string text = what_changed(change, state);
    if (change.answer == Change::Answer::None) return text;
    const std::string answer =
        who(state.setup, change.by) + answers.at(static_cast<std::size_t>(change.answer));
    return text.empty() ? answer : answer + "\n" + text;
}

std::string sentence(const Refusal& refusal, const MatchState& state) {
    using enum Refusal::Reason;
    switch (refusal.reason) {
        case IllegalMove:
            return state.over() ? sentence(Refusal{GameOver}, state)
                                : why_illegal(state.game, refusal.square);
        case OutOfTurn:
            if (state.program_to_act()) return "It is the computer's turn.";
            return "It is not your turn. Wait for " + who(state.setup, state.actor()) + ".";
        case TossComesFirst: return "The toss comes first. Pick rock, paper or scissors.";
        case NoToss: return "There is no toss now.";
        case GameOver: return "The game is over. R plays again.";
        case NothingToUndo: return "There is nothing to undo.";
        case NothingToRedo: return "There is nothing to redo.";
        case NothingToReview: return "There are no moves to review yet.";
        case NothingToRetry: return "There is no mistake to retry.";
        case NothingToDecline: return "There is no proposal to decline.";
        case AlreadyProposed:
            return "That is proposed already. Wait for the other player to agree.";
        case OffAcrossTerminals: return "That is off across two terminals.";
        case GameNotOver: return "The review waits until the game is over.";
        case GuestAway:
            return who(state.setup, Player::O) + " is not connected, and so cannot agree.";
        case HostAway: return "The host is not connected, so play has to wait.";
        case HostBehind: return "The host has yet to answer.";
        case HostActedFirst: return who(state.setup, Player::X) + " acted first. Try again.";
        case AnswerLost:
            return "The link broke before the host answered, so that may not have counted.";
        case PlayEnded: break;
    }
    return "Play has ended: " +
           what_happened({.player = Player::O, .cause = refusal.cause}, state.setup);
}

std::string sentence(const Link& link, const MatchState& state) {
    const std::string text = what_happened(link, state.setup);
    if (link.waiting() && link.ended) return "cannot join " + link.address + ": " + text;
    const bool retrying =
        link.player == Player::O && link.state == Link::State::Disconnected && !link.ended;
    return retrying ? text + " Trying again." : text;
}

std::string heading(const Link& link) {
    if (link.waiting()) return "Waiting";
    return link.connected() ? "Connected" : "Disconnected";
}

}  // namespace tictactoe::wording
