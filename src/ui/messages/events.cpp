#include "session/match/record.hpp"
#include "support/strings/strings.hpp"
#include "ui/messages/game_messages.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::messages {
namespace {

std::string list_of(const std::vector<Square>& squares, const Variant& variant, Naming naming) {
    const bool has_long_names =
        !squares.empty() && where(squares[0], variant, naming) != to_string(squares[0]);
    if (squares.size() > (has_long_names ? 2 : 4)) return std::to_string(squares.size()) + " moves";
    return has_long_names ? where(squares, "and", variant, naming) : to_string(squares);
}

std::string round_result(const Setup& setup, PerPlayer<Hand> picks, Naming naming) {
    const auto taker = round_winner(picks);
    if (!taker) return "A tie: both chose " + to_string(picks.x) + ".";
    return who_does(setup, *taker, "take", naming) + " the round: " + to_string(picks[*taker]) +
           " beats " + to_string(picks[opponent(*taker)]) + ".";
}

std::string what_is_proposed(const Change& change, const MatchState& state, Naming naming) {
    const SimpleCommand edit = std::get<SimpleCommand>(change.command);
    if (edit == SimpleCommand::NewMatch) return "a new match";
    if (edit == SimpleCommand::Reset) return state.over() ? "to play again" : "to reset the board";
    if (state.game.moves().empty()) return "to bring back the last board";
    return "to undo " + list_of(change.squares, state.game.variant(), naming);
}

std::string what_changed(const Change& change, const MatchState& state, Naming naming) {
    using enum Change::Kind;
    const auto does = [&](const char* verb) {
        return who_does(state.setup, change.by, verb, naming);
    };
    switch (change.kind) {
        case Moved:
            return does("play") + " " + list_of(change.squares, state.game.variant(), naming) + ".";
        case Picked: return does("have") + " picked.";
        case PickTakenBack: return "Took back the pick.";
        case TossRoundPlayed: return round_result(state.setup, change.hands, naming);
        case TossWon:
            return round_result(state.setup, change.hands, naming) + "\n" +
                   who_does(state.setup, state.game.opener(), "open", naming) + ".";
        case Cleared:
            if (state.toss && std::holds_alternative<Setup>(change.command))
                return "New game. A toss decides who opens.";
            return state.toss ? "The toss starts again." : "New game.";
        case MatchBegun: return "New match. U brings back the board and the score.";
        case Amended: return "Done. The game and the score have not changed.";
        case Loaded: return "Continuing " + standing(state) + ".";
        case TookBack:
            return "Took back " + list_of(change.squares, state.game.variant(), naming) + ".";
        case PutBack:
            return "Put back " + list_of(change.squares, state.game.variant(), naming) + ".";
        case BoardRestored:
            return state.toss ? "The toss is back." : "The last board is back, with its score.";
        case ClearedAgain: return "The board is cleared again.";
        case Proposed: return does("propose") + " " + what_is_proposed(change, state, naming) + ".";
        case Renamed:
            return (is_you(state.setup, change.by, naming) ? "You are"
                                                           : to_string(change.by) + " is") +
                   " now called " + state.setup.players[change.by].name + ".";
        case GameChanged: return "New match: " + describe(state.setup.variant) + ".";
        case Returned: return "You are back at one keyboard.";
        case ProposalDropped: break;
    }
    return "";
}

std::string what_happened(const Link& link, const Setup& setup, Naming naming) {
    using enum Link::Cause;
    const std::string other = who(setup, opponent(link.player), naming);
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

std::string number_of(Level level) {
    return std::to_string(level.number());
}

std::string what_the_level_does(const LevelChange& change) {
    const std::string level = number_of(change.after.level);
    if (change.after.level > change.before) return "the level goes up to " + level + ".";
    if (change.after.level < change.before) return "the level goes down to " + level + ".";
    return "the level stays at " + level + (change.before == levels::hard ? ", the highest." : ".");
}

std::string result_and_effect(const LevelChange& change) {
    using enum LevelChange::Reason;
    const std::string effect = what_the_level_does(change);
    switch (change.reason) {
        case Won:
            return "You beat level " + number_of(change.before) + "! " +
                   strings::capitalised(effect);
        case WonWithHelp: return "You had advice or an undo, so " + effect;
        case DrewInARow:
            return strings::capitalised(in_words(AutoRating::draws_for_a_win)) +
                   " draws in a row count as a win, so " + effect;
        case Lost: return strings::capitalised(effect);
        case GaveUp: return "You were losing that game, so " + effect;
        case Drew: break;
    }
    const int draws = change.after.draws_in_a_row;
    if (draws == 0 || change.before == levels::hard) return strings::capitalised(effect);
    const int missing = AutoRating::draws_for_a_win - draws;
    return strings::capitalised(effect) + " It goes up after " + in_words(missing) + " more " +
           (missing == 1 ? "draw." : "draws.");
}

}  // namespace

std::string sentence(const Change& change, const MatchState& state, Naming naming) {
    constexpr std::array answers{"", "agree", "decline", "withdraw"};
    std::string text = what_changed(change, state, naming);
    if (change.kind == Change::Kind::Moved) {
        const std::string more = messages_for(state.game.kind()).side_effect(state.game, naming);
        if (!more.empty()) text += "\n" + more;
    }
    if (change.carries_score)
        text = (change.kind == Change::Kind::Renamed ? text + " " : "") +
               "A new match starts, with the score carried over.";
    if (change.answer == Change::Answer::None) return text;
    const std::string answer =
        who_does(state.setup, change.by, answers.at(static_cast<std::size_t>(change.answer)),
                 naming) +
        (change.answer == Change::Answer::Withdrawn ? " the proposal." : ".");
    return text.empty() ? answer : answer + "\n" + text;
}

std::string sentence(const Refusal& refusal, const MatchState& state, Naming naming) {
    using enum Refusal::Reason;
    switch (refusal.reason) {
        case IllegalMove:
            if (state.over()) return sentence(Refusal{GameOver}, state, naming);
            return messages_for(state.game.kind()).refused_move(state.game, refusal.square, naming);
        case OutOfTurn:
            if (std::holds_alternative<Bot>(state.setup.players[state.actor()].kind))
                return "It is the bot's turn.";
            if (state.program_to_act()) return "It is the computer's turn.";
            return "It is not your turn. Wait for " + who(state.setup, state.actor(), naming) + ".";
        case TossComesFirst: return "The toss comes first. Pick rock, paper or scissors.";
        case NoToss: return "There is no toss now.";
        case GameOver:
            return !naming.on_screen ? "The game is over. Type reset to play again, or review."
                                     : "The game is over. Enter plays again. V reviews.";
        case NothingToUndo: return "There is nothing to undo.";
        case NothingToRedo: return "There is nothing to redo.";
        case NothingToReview: return "There are no moves to review yet.";
        case NothingToRetry: return "There is no mistake to retry.";
        case NothingToDecline: return "There is no proposal to decline.";
        case NoSuchMatch: return "There is no saved match of that number.";
        case UnreadableMatches:
            return "That match cannot be read. The list of past matches says why.";
        case NoSuchGame: return "This match has no game of that number.";
        case GameIsFinished: return "That game is finished, so it can only be reviewed.";
        case GameIsDamaged: return "That game's moves are damaged, so it cannot be opened.";
        case AlreadyProposed:
            return "That is proposed already. Wait for the other player to agree.";
        case OffAcrossTerminals: return "That is off across two terminals.";
        case NotYourSetting:
            return "Across two terminals you can set your own name, and the host can set the game.";
        case NameNeeded: return "Across two terminals you can change your name, but not remove it.";
        case NotBetweenGames:
            return "Finish this game or reset the board before you change the game.";
        case GameNotOver: return "The review waits until the game is over.";
        case GuestAway:
            return who(state.setup, Player::O, naming) + " is not connected, and so cannot agree.";
        case HostAway: return "The host is not connected, so play has to wait.";
        case HostBehind: return "The host has yet to answer.";
        case HostActedFirst:
            return who(state.setup, Player::X, naming) + " acted first. Try again.";
        case AnswerLost: break;
    }
    return "The link broke before the host answered, so that may not have counted.";
}

std::string sentence(const Link& link, const MatchState& state, Naming naming) {
    const std::string text = what_happened(link, state.setup, naming);
    if (link.refused_command) return "Play has ended: " + text;
    if (link.waiting() && link.ended) return "cannot join " + link.address + ": " + text;
    const bool retrying =
        link.player == Player::O && link.state == Link::State::Disconnected && !link.ended;
    return retrying ? text + " Trying again." : text;
}

std::string name_option(const Setup& setup) {
    const std::string& name = setup.players.o.name;
    return name.empty() ? "" : " --name=" + shell_word(name);
}

std::string heading(const Link& link) {
    if (link.waiting()) return "Waiting";
    return link.connected() ? "Connected" : "Disconnected";
}

std::string plays_at(Level level) {
    return "The computer plays at level " + number_of(level) + ".";
}

std::string highest_beaten(Level level) {
    return "Highest level beaten: " + number_of(level) + ".";
}

std::string sentence(const LevelChange& change, const Setup& setup, Naming naming) {
    if (!setup.is_person(Player::X) && !setup.is_person(Player::O))
        return "For Auto, " + what_the_level_does(change);
    if (!change.suggests_other_games) return result_and_effect(change);
    return strings::capitalised(what_the_level_does(change)) + " You have stopped losing on 3x3! " +
           (naming.on_screen ? "M has harder games."
                             : "For a harder game, type set game vanishing, set game ultimate or "
                               "set game five in a row.");
}

std::vector<std::string> level_lines(const Setup& setup,
                                     const std::optional<AutoStatus>& against_auto) {
    if (!against_auto) {
        const std::optional<std::string> fixed = computers_level(setup);
        return fixed ? std::vector{strings::capitalised(*fixed)} : std::vector<std::string>{};
    }
    std::vector<std::string> lines{"Level " + std::to_string(against_auto->level.number())};
    if (const auto& change = against_auto->change; change && change->after.level != change->before)
        lines.push_back("Next: " + std::to_string(change->after.level.number()));
    if (const auto beaten = against_auto->highest_beaten)
        lines.push_back("Beat level " + std::to_string(beaten->number()));
    return lines;
}

}  // namespace tictactoe::messages
