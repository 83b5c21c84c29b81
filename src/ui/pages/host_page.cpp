#include <algorithm>
#include <iterator>
#include <utility>

#include "ui/messages/game_messages.hpp"
#include "ui/pages/connection_forms.hpp"
#include "ui/pages/form.hpp"
#include "ui/pages/page.hpp"
#include "ui/views/chrome.hpp"

namespace tictactoe::ui {
namespace {

/// This page asks what to host and who may join. Nothing listens until the player confirms it.
class HostPage final : public Page {
public:
    explicit HostPage(HostForm form) : form_(std::move(form)) {}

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
        draw_title(frame, "Host a match", messages::describe(setup_of(opening_of(form_)).variant));
        draw_buttons(frame, {{"Enter", "Host", Key::Enter}, {"Esc", "Cancel", Key::Escape}});
        shown_form().draw(frame, form_.problem);
    }

    Effects handle(Input input, const Context& context) override {
        if (is(input, Key::Escape)) return {form_.given ? Effect{effect::Quit{}} : effect::Close{}};
        if (is(input, Key::Enter)) return confirm(context);
        form_.problem.clear();
        if (selected_ != Row::Name && is(input, Control::Help)) return {open_help(help(context))};
        if (const auto* const letter = std::get_if<char>(&input);
            letter != nullptr && *letter != ' ' && !content_of(selected_).text)
            if (const auto arrow = key_for_letter(*letter)) input = *arrow;

        // The first character that is typed replaces the port that was offered.
        if (selected_ == Row::Port) {
            const bool types = std::holds_alternative<char>(input);
            if (types && !port_edited_) form_.port.clear();
            port_edited_ = port_edited_ || types || is(input, Key::Backspace);
        }
        Form form = shown_form();
        form.handle(input);
        take_from(form);
        return {};
    }

    Effects paste(std::string_view text, const Context& /*context*/) override {
        form_.problem.clear();
        if (selected_ == Row::Port) form_.port.clear();
        Form form = shown_form();
        form.paste(text);
        take_from(form);
        return {};
    }

    Effects on_event(const Event& event, const Context& context) override {
        if (const auto* const failure = std::get_if<CannotListen>(&event.what)) {
            form_.problem =
                strings::capitalised(failure->reason) +
                (failure->port_is_taken ? " Type another port, or 0 for a free one." : "");
            selected_ = Row::Port;
            port_edited_ = false;
        }
        if (!context.status.link || !std::holds_alternative<Change>(event.what)) return {};
        return {effect::Close{}, open_waiting(form_)};
    }

private:
    enum class Row : std::uint8_t { Match, Name, Reach, Port };

    static constexpr std::size_t longest_port = 8;

    std::vector<Row> rows() const {
        if (form_.given) return {Row::Reach, Row::Port};
        if (!form_.saved) return {Row::Name, Row::Reach, Row::Port};
        if (continues_saved(form_)) return {Row::Match, Row::Reach, Row::Port};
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
            case Row::Match: form_.continues = row.chosen == 1; break;
            case Row::Name: form_.name = *row.text; break;
            case Row::Reach: form_.on_network = row.chosen == 1; break;
            case Row::Port: form_.port = *row.text; break;
        }
    }

    FormRow content_of(Row row) const {
        switch (row) {
            case Row::Match: {
                const MatchState saved = as_hosted(*form_.saved);
                const bool continues = continues_saved(form_);
                return {"Match",
                        continues ? "The saved match goes on, with its names and its score."
                                  : "A new match starts, of the game that the menu had.",
                        {"New", "Continue " + messages::standing(saved)},
                        continues ? 1U : 0U};
            }
            case Row::Name:
                return {.title = "Your name",
                        .description = "You play X.",
                        .text = form_.name,
                        .text_style = styles::of(Player::X)};
            case Row::Reach:
                return {"Open to",
                        form_.on_network
                            ? "Other machines can join with the code. Use a network that you trust."
                            : "For a friend on another machine, choose the network.",
                        {"This machine only", "The network"},
                        form_.on_network ? 1U : 0U};
            case Row::Port: break;
        }
        return {.title = "Port",
                .description = "Change it only if it is taken. 0 picks a free one.",
                .text = form_.port,
                .max_length = longest_port,
                .text_room = longest_port + 1};
    }

    Effects confirm(const Context& context) {
        const Parsed<net::Address> address = address_of(form_);
        const Parsed<std::string> name = parse_name(form_.name);
        if (!address || !name) {
            form_.problem = address ? name.problem().reason : address.problem().reason;
            if (!address) selected_ = Row::Port;
            return {};
        }
        form_.name = *name;
        form_.problem.clear();
        // From the command line, there is no earlier match to go back to.
        if (!form_.given) context.set_aside = context.session.reopening();
        return {request::Host{opening_of(form_), *address}};
    }

    HostForm form_;
    Row selected_ = Row::Reach;
    bool port_edited_ = false;
};

}  // namespace

effect::Open open_host_form(const Context& context, HostForm form) {
    if (!form.given)
        if (const auto saved = context.session.match_to_host()) form.saved = *saved;
    return {std::make_shared<HostPage>(std::move(form))};
}

}  // namespace tictactoe::ui
