#include "ui/line_mode/line_mode.hpp"

#include "session/history/opening.hpp"
#include "session/match/settings.hpp"
#include "support/os/files.hpp"
#include "ui/line_mode/printing.hpp"
#include "ui/line_mode/training_lines.hpp"
#include "ui/messages/commentary.hpp"
#include "ui/messages/game_messages.hpp"
#include "ui/messages/history.hpp"
#include "ui/messages/phrases.hpp"
#include "ui/messages/reading.hpp"
#include "ui/messages/training.hpp"

namespace tictactoe::line_mode {
namespace {

constexpr std::size_t usual_list_length = 50;

}  // namespace

LineMode::LineMode(SessionInterface& session, Preferences preferences, std::ostream& out,
                   std::ostream& err, const std::optional<Training>& training)
    : session_(session),
      trainer_(session.make_trainer()),
      preferences_(std::move(preferences)),
      out_(out),
      err_(err),
      only_training_(training.has_value()) {
    if (training) {
        begin_training(*training);
        return;
    }
    if (const auto link = session.status().link) print(*link, session.state());
    announce_level();
    if (!session.status().awaiting) show_position(session.state());  // A guest has no board yet.
    update();
}

void LineMode::watch(os::Poll& poll) const {
    session_.watch(poll);
    trainer_.watch(poll);
}

void LineMode::update() {
    print(session_.update());
    poll_trainer();
}

void LineMode::greet() {
    const MatchState& state = session_.state();
    const bool begun = has_begun(state) || session_.status().is_in_history;
    if (begun && !session_.status().link) {
        print_line("The match stands at " + match_in_brief(state) + ".");
        recall_position(state.game);
    }
    send(request::OfferLatest{});
}

void LineMode::take(const strings::InputLine& line) {
    prompted_on_ = nullptr;
    if (line.flaw != strings::InputLine::Flaw::None) {
        refuse("Line " + std::to_string(line.number) + " " + describe(line.flaw) + ".");
        return;
    }
    if (on_yes_ && !is_quit(line)) {
        const std::function<void()> on_yes = std::exchange(on_yes_, nullptr);
        if (is_yes(line.text))
            on_yes();
        else
            print_line("Nothing was changed.");
        return;
    }
    const Status status = session_.status();
    const ParsedLine parsed =
        parse_line(line.text, session_.state(), status.digits, status.terminals());
    typed_line_ = line.text;
    if (const auto* const control = std::get_if<Control>(&parsed);
        control == nullptr || *control != Control::Help)
        offers_more_help_ = false;
    if (trainer_.running() && !std::holds_alternative<BlankLine>(parsed) && !is_quit(line)) {
        take_in_training(line.text);
        return;
    }
    if (const auto* const request = std::get_if<Request>(&parsed)) send(*request);
    if (const auto* const control = std::get_if<Control>(&parsed)) run(*control);
    if (std::holds_alternative<ListAll>(parsed)) print_line(list_matches(session_, SIZE_MAX));
    if (const auto* const forget = std::get_if<AskToForget>(&parsed)) ask_to_forget(forget->number);
    if (const auto* const reading = std::get_if<messages::Reading>(&parsed))
        print_line(messages::read_out(*reading, session_.state().game));
    if (const auto* const lesson = std::get_if<lessons::Lesson>(&parsed))
        begin_training(Lessons{*lesson});
    if (const auto* const problem = std::get_if<Problem>(&parsed)) refuse(problem->reason);
}

bool LineMode::is_quit(const strings::InputLine& line) const {
    const ParsedLine parsed = parse_line(line.text, session_.state(), session_.status().digits);
    const auto* const control = std::get_if<Control>(&parsed);
    return control != nullptr && *control == Control::Quit;
}

void LineMode::end_answer() {
    if (std::exchange(answering_, false))
        out_ << status_line(trainer_.running() ? MatchState{.game = trainer_.exercise().game}
                                               : session_.state())
             << '\n';
    out_.flush();
    print(session_.save());
}

void LineMode::prompt(std::ostream& prompts) {
    const bool warns = session_.status().save_problem.has_value();
    if (std::exchange(prompt_warns_, warns) != warns) end_prompt_line();
    if (!prompted_on_) prompts << (warns ? "(not saved) > " : "> ") << std::flush;
    prompted_on_ = &prompts;
}

void LineMode::end_prompt_line() {
    if (prompted_on_) *std::exchange(prompted_on_, nullptr) << '\n';
}

void LineMode::begin_training(Training training) {
    auto* const course = std::get_if<Lessons>(&training);
    // A script expects the same lessons whatever has been passed before.
    if (course && !course->first && !preferences_.interactive) course->first = lessons::Lesson::Win;
    introduces_lesson_ = true;
    trainer_.start(training);
    if (course) trainer_.pose_next();
    poll_trainer();
}

void LineMode::take_in_training(const std::string& line) {
    if (strings::lower(strings::trim(line)) == "back") {
        print_line(trainer_.course() ? "You have left the lessons." : "You have left the puzzles.");
        only_training_ = false;
        end_training();
        return;
    }
    const Parsed<std::string> answer =
        take_training_line(line, trainer_, session_.status().digits, preferences_.screen_reader);
    if (!answer) {
        refuse(answer.problem().reason);
    } else if (!answer->empty()) {
        print_line(*answer);
    } else {
        introduces_lesson_ = true;
        poll_trainer();
    }
}

void LineMode::poll_trainer() {
    while (const std::optional<Feedback> feedback = trainer_.next()) print(*feedback);
    if (trainer_.course() && trainer_.course()->over()) end_course();
}

void LineMode::end_course() {
    const std::string conclusion = messages::conclusion(*trainer_.course());
    if (!preferences_.interactive) {
        print_line("To try the lessons against the computer, run: tictactoe --vs auto\n" +
                   conclusion);
        end_training();
        return;
    }
    print_line(conclusion);
    only_training_ = false;
    end_training();
    ask_first("Do you want to try them against the computer?",
              [this] { send(with_auto_opponent(session_.state().setup)); });
}

void LineMode::end_training() {
    trainer_.stop();
    quitting_ = only_training_;
    if (quitting_)
        answering_ = false;
    else
        introduce(session_.state());
}

void LineMode::run(Control control) {
    const MatchState& state = session_.state();
    if (const auto& request = binding_of(control).request)
        send(*request);
    else if (control == Control::Quit)
        quitting_ = true;
    else if (control == Control::Help)
        print_help();
    else if (control == Control::Menu)
        print_line(settings_list(state.setup));
    else if (control == Control::Learn)
        begin_training(Lessons{});
    else if (control == Control::Puzzle)
        begin_training(Puzzles{state.setup.variant, trainer_.today()});
    else if (control == Control::Past)
        print_line(list_matches(session_, usual_list_length));
    else if (control == Control::Games)
        print_line(list_games(session_));
    else if (control == Control::ShowMoves)
        print_line(messages::move_list(state.game));
    else if (control == Control::ShowScore)
        print_line(messages::score_line(state.score()));
    else
        print_line(board_text(state.game, preferences_.screen_reader));
}

void LineMode::print_help() {
    const Status status = session_.status();
    if (std::exchange(offers_more_help_, false)) {
        print_line(all_commands(status.terminals()));
        return;
    }
    offers_more_help_ = preferences_.screen_reader;
    print_line(how_to_play(session_.state().setup.variant, status.digits, status.terminals(),
                           !preferences_.screen_reader));
    print_line(offers_more_help_ ? basic_commands() : all_commands(status.terminals()));
}

void LineMode::ask_to_forget(std::size_t number) {
    const PastMatches past = session_.past_matches(number, 1);
    if (past.matches.empty()) {
        print(past.why_empty(), session_.state());
        return;
    }
    const SavedMatch& match = past.matches.front().match;
    ask_first("Delete " + match_in_brief(match.state) + " and its games for good?",
              [this, match] { send(request::Forget{match}); });
}

void LineMode::ask_first(const std::string& question, std::function<void()> on_yes) {
    if (!preferences_.interactive) {
        refuse(question + " Only a person at a terminal can agree to that.");
        return;
    }
    print_line(question + " Type yes or no.");
    on_yes_ = std::move(on_yes);
}

void LineMode::print(const Events& events) {
    for (const Event& event : events)
        std::visit([&](const auto& what) { this->print(what, event.state); }, event.what);
}

void LineMode::print(const Change& change, const MatchState& state) {
    const bool loaded = change.kind == Change::Kind::Loaded;
    if (loaded && session_.status().link) return;  // The connection's own event reports this.
    const auto& level = change.level_change;
    const bool gave_up = level && level->reason == LevelChange::Reason::GaveUp;
    if (gave_up) print_line(messages::sentence(*level, state.setup, messages::line_naming));
    print_line(messages::sentence(change, state));
    if (std::holds_alternative<Rewind>(change.command)) {
        print_line(messages::try_again(state.game, change.squares));
        recall_last_move(state.game);
    }
    // A new name can bring another level with it.
    if (!loaded && (change.begins_game() || change.kind == Change::Kind::Amended) &&
        change.kind != Change::Kind::TossWon)
        announce_level();
    if (loaded)
        introduce(state);
    else if (change.carries_score ||
             (!change.only_proposes() && change.kind != Change::Kind::Amended &&
              change.kind != Change::Kind::Renamed))
        show_position(state);
    if (level && !gave_up) {
        print_line(messages::sentence(*level, state.setup, messages::line_naming));
        if (const auto beaten = level->after.highest_beaten)
            print_line(messages::highest_beaten(*beaten));
    }
    if (change.kind == Change::Kind::Proposed && change.by != session_.status().player_here)
        print_line("Type " + std::string(binding_of(std::get<SimpleCommand>(change.command)).word) +
                   " to agree, or no to decline.");
}

void LineMode::print(const Refusal& refusal, const MatchState& state) {
    refuse(with_typed_name(messages::sentence(refusal, state), refusal.square, typed_line_));
}

void LineMode::print(const BotFault& fault, const MatchState& state) {
    refuse(messages::sentence(fault, state.game) +
           "\nThe match is kept. To try the bot again, type undo or reset; to take its seat, set " +
           strings::lower(to_string(state.actor())) + " human.");
}

void LineMode::print(const ai::Tip& tip, const MatchState& state) {
    print_line(messages::Commentary(state).tip(tip));
}

void LineMode::print(const ai::Survey& survey, const MatchState& state) {
    for (const ai::Rating& rating : survey.marked)
        if (rating.value && !survey.all)
            print_line(to_string(rating.move) + ": " + messages::label(rating));
    if (const std::string rest = messages::Commentary(state).survey(survey); !rest.empty())
        print_line(rest);
}

void LineMode::print(const ai::Review& review, const MatchState& state) {
    if (!review.is_finished()) return;
    const messages::Commentary commentary(state);
    if (const std::string summary = commentary.summary(review); !summary.empty())
        print_line(summary);
    for (const bool by_person : {true, false})
        for (const ai::Mistake& mistake : review.mistakes)
            if (state.setup.is_person(state.game.mover(mistake.index)) == by_person)
                print_line(commentary.note(mistake));
}

void LineMode::print(const PastReview& past, const MatchState& /*state*/) {
    if (!past.review.is_finished()) return;
    print_line("Game " + std::to_string(past.number) + ". " + messages::move_list(past.state.game));
    print(past.review, past.state);
}

void LineMode::print(const BotNeedsConfirmation& request, const MatchState& /*state*/) {
    Opening confirmed = request.opening;
    confirmed.bots_confirmed = true;
    ask_first(messages::bot_folder_question(setup_of(confirmed), os::current_folder()),
              [this, confirmed] { send(confirmed); });
}

void LineMode::print(const ai::Verdict& verdict, const MatchState& state) {
    print_line(messages::Commentary(state).verdict(verdict));
}

void LineMode::print(const Link& link, const MatchState& state) {
    if (link.waiting() && link.ended) return;  // This is reported as the program exits.
    print_line(messages::heading(link) + ": " + messages::sentence(link, state));
    quitting_ = quitting_ || link.ended;
    if (!link.connected()) {
        // A script may take the last word of the line for the code.
        const std::string name = preferences_.interactive ? messages::name_option(state.setup) : "";
        for (const std::string& invitation : link.invitations) print_line(invitation + name);
        return;
    }
    introduce(state);
}

void LineMode::print(const SaveFailed& failure, const MatchState& /*state*/) {
    end_prompt_line();
    err_ << messages::cannot_save(failure.reason) + '\n' << std::flush;
}

void LineMode::print(const SavedMatch& offered, const MatchState& /*state*/) {
    print_line("Type continue to go on with " + match_in_brief(offered.state) + ".");
}

void LineMode::print(const Forgotten& forgotten, const MatchState& /*state*/) {
    if (forgotten.problem)
        refuse(forgotten.problem->reason);
    else
        print_line("The match is deleted.");
}

void LineMode::print(const CannotListen& failure, const MatchState& /*state*/) {
    refuse(failure.reason);
}

void LineMode::print(const Feedback& feedback) {
    const std::string text =
        training_text(feedback, trainer_, introduces_lesson_, preferences_.screen_reader);
    if (std::holds_alternative<Feedback::NoPuzzle>(feedback.what)) {
        refuse(text);
        end_training();
        return;
    }
    print_line(text);
    introduces_lesson_ = feedback.passes_lesson;
    // A lesson goes straight on to its next exercise, and so does a puzzle that has been skipped.
    const bool skipped = std::holds_alternative<Feedback::Solution>(feedback.what);
    if (skipped || (feedback.exercise.lesson && !trainer_.awaits_answer())) trainer_.pose_next();
}

void LineMode::introduce(const MatchState& state) {
    const Variant& variant = state.setup.variant;
    print_line(messages::messages_for(variant.kind).announcement(variant));
    announce_level();
    recall_position(state.game);
    show_position(state);
}

void LineMode::recall_position(const AnyGame& game) {
    if (!preferences_.screen_reader || game.moves().empty()) return;
    print_line(board_text(game, true));
    recall_last_move(game);
}

void LineMode::recall_last_move(const AnyGame& game) {
    if (!preferences_.screen_reader || game.moves().empty()) return;
    print_line("The last move was " + to_string(opponent(game.turn())) + " on " +
               to_string(game.moves().back()) + ".");
}

void LineMode::announce_level() {
    if (const auto against_auto = session_.status().against_auto)
        print_line(messages::plays_at(against_auto->level));
}

void LineMode::print_line(const std::string& text) {
    end_prompt_line();
    out_ << text << '\n';
    answering_ = true;
}

void LineMode::refuse(const std::string& reason) {
    end_prompt_line();
    out_.flush();  // This keeps the lines in order when both streams go to one place.
    err_ << reason + '\n' << std::flush;
    answering_ = refused_any_ = true;
}

void LineMode::show_position(const MatchState& state) {
    if (state.toss) {
        if (!state.toss->hidden) print_line(toss_line(*state.toss));
        return;
    }
    if (!preferences_.screen_reader) print_line(board_text(state.game, false));
    if (preferences_.screen_reader && !state.program_to_act())
        for (const std::string& line : messages::seen_at_a_glance(state.game)) print_line(line);
    if (state.over()) print_line(messages::score_line(state.score()));
}

}  // namespace tictactoe::line_mode
