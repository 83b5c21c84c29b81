// These are the Session's handlers for requests. The rest of it is in session.cpp.
#include <cassert>
#include <stdexcept>

#include "session/history/opening.hpp"
#include "session/session.hpp"
#include "support/os/socket.hpp"

namespace tictactoe {

Events Session::handle(const Request& request) {
    std::visit([this](const auto& what) { this->perform(what); }, request);
    return advance();
}

void Session::perform(const Command& command) {
    if (!seats_.x->intercept(command) && !seats_.o->intercept(command))
        apply({player_here(), command});
}

void Session::perform(AdviceKind kind) {
    adviser_.ask(kind);
}

void Session::perform(const Opening& opening) {
    if (refuse_across_terminals()) return;
    if (opening.game && !replay(*opening.game, setup_of(opening).variant))
        accept(Refusal{Refusal::Reason::GameIsDamaged});
    else
        events_ = open(opening);
}

void Session::perform(request::SetCoaching coaching) {
    adviser_.set_coaching(coaching.on);
}

void Session::perform(request::Hurry /*hurry*/) {
    hurried_ = !two_programs();
}

void Session::perform(request::OfferLatest /*offer*/) {
    if (link() || state().toss || has_begun(state()) || log() != nullptr) return;
    const PastMatches past = history_.list(1, 1);
    if (!past.matches.empty()) accept(past.matches.front().match);
}

void Session::perform(request::ContinueMatch match) {
    const PastMatches past = history_.list(match.number, 1);
    if (past.matches.empty())
        accept(past.why_empty());
    else
        perform(Opening{.saved = past.matches.front().match});
}

void Session::perform(request::ContinueGame game) {
    const SavedGames all = games();
    if (game.number > all.size())
        accept(Refusal{Refusal::Reason::NoSuchGame});
    else if (all.at(game.number - 1).finished())
        accept(Refusal{Refusal::Reason::GameIsFinished});
    else
        perform(Opening{.saved = log()->match(), .game = all.at(game.number - 1)});
}

void Session::perform(const request::ReviewGame& review) {
    if (refuse_across_terminals()) return;
    const auto [match, all] = review.match.value_or(MatchWithGames{{.state = state()}, games()});
    if (review.number > all.size()) {
        accept(Refusal{Refusal::Reason::NoSuchGame});
        return;
    }
    const SavedGame& game = all.at(review.number - 1);
    const Parsed<AnyGame> board = replay(game, match.state.setup.variant);
    if (!board || board->moves().empty()) {
        accept(Refusal{Refusal::Reason::GameIsDamaged});
        return;
    }
    // The match's score is shown as it stands, so the old game's result must not be added again.
    Score earlier = match.state.score();
    earlier.add(board->state(), -1);
    adviser_.ask(PastReview{review.number, {match.state.setup, *board, earlier}});
    if (game.id == match_.entry().game.id)
        note_help();
    else if (game.against_auto.level && !game.against_auto.rated)
        history_.note_help(game.id);
}

void Session::perform(const request::Forget& forget) {
    accept(Forgotten{history_.forget(forget.match)});
}

void Session::perform(const request::Host& host) {
    std::unique_ptr<Seat> guest;
    try {
        guest = seat_for_guest(host.address);
    } catch (const os::PortUnavailable& error) {
        accept(CannotListen{error.what(), true});
    } catch (const std::runtime_error& error) {
        accept(CannotListen{error.what()});
    }
    if (guest) events_ = open(host.opening, std::move(guest));
}

void Session::perform(const request::Join& join) {
    const auto& [address, code, name] = join.invitation;
    events_ = open({}, seat_for_host(address, code, name));
}

void Session::perform(const request::Leave& leave) {
    assert(link());
    open(leave.back_to.value_or(reopening()));
    accept(Change{Change::Kind::Returned});
}

bool Session::refuse_across_terminals() {
    if (link()) accept(Refusal{Refusal::Reason::OffAcrossTerminals});
    return link().has_value();
}

}  // namespace tictactoe
