#include <algorithm>
#include <iterator>
#include <utility>

#include "session/history/opening.hpp"
#include "support/strings/strings.hpp"
#include "ui/messages/game_messages.hpp"
#include "ui/pages/form.hpp"
#include "ui/pages/page.hpp"
#include "ui/views/chrome.hpp"

namespace tictactoe::ui {
namespace {

/// This page asks what to host and who may join. Nothing listens until the player confirms it, and
/// it stays under the waiting page until a guest has joined.
class HostPage final : public Page {
public:
    explicit HostPage(const request::Host& given)
        : given_(given.opening), port_(std::to_string(given.address.port)) {}
    HostPage(const Variant& variant, std::string name, std::optional<SavedMatch> saved)
        : variant_(variant),
          name_(std::move(name)),
          saved_(std::move(saved)),
          continues_(saved_ && saved_->venue.role != Role::Local) {}

    bool takes_text() const override { return true; }

    std::vector<std::string> help(const Context& /*context*/) const override {
        return {
            "This page starts a match with a friend at another terminal. You play X. Enter "
            "shows an invitation to send them, which they paste into Join a match in their menu.",
            "This machine only is for another window here, or an ssh tunnel. The network lets "
            "other machines join, if they have the invitation's code. The moves and the code "
            "are not encrypted, so use a network that you trust.",
            "Change the port only if it is taken. Port 0 picks a free one.",
            "A saved match goes on with its names and its score. The match on your board "
            "waits until you stop. Esc goes back, and nothing is opened to anyone."};
    }

    void draw(Frame& frame, const Context& /*context*/) const override {
        draw_title(frame, "Host a match", messages::describe(setup_of(opening()).variant));
        draw_buttons(frame, {{"Enter", "Host", Key::Enter}, {"Esc", "Cancel", Key::Escape}});
        shown_form().draw(frame, problem_);
    }

    Effects handle(Input input, const Context& context) override {
        if (is(input, Key::Escape)) return {given_ ? Effect{effect::Quit{}} : effect::Close{}};
        if (is(input, Key::Enter)) return confirm(context);
        problem_.clear();
        if (selected_ != Row::Name && is(input, Control::Help)) return {open_help(help(context))};
        if (const auto* const letter = std::get_if<char>(&input);
            letter != nullptr && *letter != ' ' && !content_of(selected_).text)
            if (const auto arrow = key_for_letter(*letter)) input = *arrow;

        // The first character that is typed replaces the port that was offered.
        if (selected_ == Row::Port) {
            const bool types = std::holds_alternative<char>(input);
            if (types && !port_edited_) port_.clear();
            port_edited_ = port_edited_ || types || is(input, Key::Backspace);
        }
        Form form = shown_form();
        form.handle(input);
        take_from(form);
        return {};
    }

    Effects paste(std::string_view text, const Context& /*context*/) override {
        problem_.clear();
        if (selected_ == Row::Port) port_.clear();
        Form form = shown_form();
        form.paste(text);
        take_from(form);
        return {};
    }

    Effects on_event(const Event& event, const Context& context) override {
        if (const auto* const failure = std::get_if<CannotListen>(&event.what)) {
            problem_ = strings::capitalised(failure->reason) +
                       (failure->port_is_taken ? " Type another port, or 0 for a free one." : "");
            selected_ = Row::Port;
        }
        const auto* const link = std::get_if<Link>(&event.what);
        if (link && link->connected()) return {effect::Close{}};
        const auto* const change = std::get_if<Change>(&event.what);
        if (change == nullptr || change->kind != Change::Kind::Loaded || !context.status.link ||
            !context.status.link->waiting())
            return {};
        return {open_waiting(true, on_network_
                                       ? "They paste it into Join a match, in their menu."
                                       : "They paste it into Join a match, on this machine.")};
    }

private:
    enum class Row : std::uint8_t { Match, Name, Reach, Port };

    static constexpr std::size_t longest_port = 8;

    std::vector<Row> rows() const {
        if (given_) return {Row::Reach, Row::Port};
        if (!saved_) return {Row::Name, Row::Reach, Row::Port};
        if (continues_) return {Row::Match, Row::Reach, Row::Port};
        return {Row::Match, Row::Name, Row::Reach, Row::Port};
    }

    Form shown_form() const {
        const std::vector<Row> all = rows();
        std::vector<FormRow> shown;
        std::ranges::transform(all, std::back_inserter(shown),
                               [&](Row row) { return content_of(row); });
        return {shown, static_cast<std::size_t>(std::ranges::find(all, selected_) - all.begin())};
    }

    void take_from(const Form& form) {
        const FormRow& row = form.selected_row();
        selected_ = rows().at(form.selected());
        switch (selected_) {
            case Row::Match: continues_ = row.chosen == 1; break;
            case Row::Name: name_ = *row.text; break;
            case Row::Reach: on_network_ = row.chosen == 1; break;
            case Row::Port: port_ = *row.text; break;
        }
    }

    FormRow content_of(Row row) const {
        switch (row) {
            case Row::Match:
                return {"Match",
                        continues_ ? "The saved match goes on, with its names and its score."
                                   : "A new match starts, of the game that the menu had.",
                        {"New", "Continue " + messages::standing(as_hosted(*saved_))},
                        continues_ ? 1U : 0U};
            case Row::Name:
                return {.title = "Your name",
                        .description = "You play X.",
                        .text = name_,
                        .text_style = styles::of(Player::X)};
            case Row::Reach:
                return {"Open to",
                        on_network_
                            ? "Other machines can join with the code. Use a network that you trust."
                            : "For a friend on another machine, choose the network.",
                        {"This machine only", "The network"},
                        on_network_ ? 1U : 0U};
            case Row::Port: break;
        }
        return {.title = "Port",
                .description = "Change it only if it is taken. 0 picks a free one.",
                .text = port_,
                .max_length = longest_port,
                .text_room = longest_port + 1};
    }

    Opening opening() const {
        if (given_) return *given_;
        if (continues_) return {.saved = saved_};
        return {new_match({.variant = variant_, .players = {{name_}}, .alternate = true})};
    }

    Effects confirm(const Context& context) {
        const auto port = strings::parse_number<std::uint16_t>(strings::trim(port_));
        if (!port) {
            problem_ = strings::quote(port_) +
                       " is not a port. Type a number up to 65535, or 0 for a free one.";
            selected_ = Row::Port;
            return {};
        }
        const Parsed<std::string> name = parse_name(name_);
        problem_ = name ? "" : name.problem().reason;
        if (!name) return {};
        name_ = *name;
        // A player who comes back to the form starts on its usual row.
        selected_ = Row::Reach;
        port_edited_ = false;
        // From the command line, there is no earlier match to go back to.
        if (!given_) context.set_aside = context.session.reopening();
        return {
            request::Host{opening(), {on_network_ ? net::every_interface : net::loopback, *port}}};
    }

    std::optional<Opening> given_;
    /// These two are for a new match.
    Variant variant_;
    std::string name_;
    /// This saved match can be continued instead.
    std::optional<SavedMatch> saved_;
    bool continues_ = false;
    bool on_network_ = false;
    std::string port_ = std::to_string(net::default_port);
    bool port_edited_ = false;
    Row selected_ = Row::Reach;
    std::string problem_;
};

}  // namespace

effect::Open open_host_form(const Context& context, const Variant& variant, std::string name) {
    const std::optional<SavedMatch> saved = context.session.match_to_host().value_or({});
    return {std::make_shared<HostPage>(variant, std::move(name), saved)};
}

effect::Open open_host_form(const request::Host& given) {
    return {std::make_shared<HostPage>(given)};
}

}  // namespace tictactoe::ui
