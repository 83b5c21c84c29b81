#include <utility>

#include "support/strings/strings.hpp"
#include "ui/pages/form.hpp"
#include "ui/pages/page.hpp"
#include "ui/views/chrome.hpp"

namespace tictactoe::ui {
namespace {

std::vector<FormRow> join_rows(std::string name) {
    constexpr int room = 32;
    constexpr std::size_t longest_invitation = 400;
    return {{.title = "Address",
             .description = "Paste the host's invitation, or type its address.",
             .text = "",
             .max_length = longest_invitation,
             .text_room = room},
            {.title = "Code",
             .description = "The code ends the invitation, like k7mq-3xwp.",
             .text = "",
             .max_length = longest_invitation,
             .text_room = room},
            {.title = "Your name",
             .description = "You play O. Enter joins.",
             .text = std::move(name),
             .text_room = room,
             .text_style = styles::of(Player::O)}};
}

/// This page takes the host's invitation, or its address and code, and the guest's name. It stays
/// under the waiting page until the host has answered.
class JoinPage final : public Page {
public:
    JoinPage(std::string name, const std::optional<net::Invitation>& invitation)
        : form_(join_rows(std::move(name)), address_row) {
        if (invitation) fill_in(*invitation);
    }

    bool takes_text() const override { return true; }

    std::vector<std::string> help(const Context& /*context*/) const override {
        return {
            "This page joins a match that a friend is hosting. You play O. Your friend chooses "
            "Host a match in their menu, and sends you the line that starts with tictactoe join.",
            "Paste that whole line here, or type its two parts: the address and the code. Up "
            "and Down move between the fields, and Delete empties one.",
            "To go on with an earlier match, your friend continues it and sends a new "
            "invitation. Join with the same name as before, or with none.",
            "The match on your board waits until you stop. Esc goes back to it."};
    }

    void draw(Frame& frame, const Context& /*context*/) const override {
        draw_title(frame, "Join a match", "");
        draw_buttons(frame, {{"Enter", "Join", Key::Enter}, {"Esc", "Cancel", Key::Escape}});
        form_.draw(frame, problem_);
    }

    Effects handle(Input input, const Context& context) override {
        if (is(input, Key::Escape)) return {effect::Close{}};
        if (form_.selected() != name_row && is(input, Control::Help))
            return {open_help(help(context))};
        problem_.clear();
        if (is(input, Key::Enter)) return confirm(context);
        form_.handle(input);
        return {};
    }

    Effects paste(std::string_view text, const Context& /*context*/) override {
        problem_.clear();
        if (take_invitation(text)) return {};
        // An address or a code is pasted whole, so it replaces a wrong one.
        if (form_.selected() != name_row) form_.text(form_.selected()).clear();
        form_.paste(text);
        return {};
    }

    Effects on_event(const Event& event, const Context& context) override {
        const auto* const link = std::get_if<Link>(&event.what);
        if (link && link->connected()) return {effect::Close{}};
        if (!link || !link->ended) return {};
        refuse(address_row, strings::capitalised(
                                messages::sentence(*link, event.state, messages::screen_naming)));
        return {disconnect(context)};
    }

private:
    static constexpr std::size_t address_row = 0;
    static constexpr std::size_t code_row = 1;
    static constexpr std::size_t name_row = 2;

    void fill_in(const net::Invitation& invitation) {
        const auto& [address, code, name] = invitation;
        form_.text(address_row) = to_string(address);
        form_.text(code_row) = code.size() == 8 ? net::format_code(code) : code;
        if (!name.empty()) form_.text(name_row) = name;
        form_.select(name_row);
    }

    /// Fills in the form and returns true, if the text holds an invitation.
    bool take_invitation(std::string_view text) {
        std::optional<net::Invitation> invitation = net::find_invitation(text);
        if (!invitation && form_.selected() == address_row)
            invitation = net::find_invitation("tictactoe join " + std::string(text));
        if (invitation) fill_in(*invitation);
        return invitation.has_value();
    }

    /// Stays on the form, with this row selected and the problem under it.
    Effects refuse(std::size_t row, std::string problem) {
        form_.select(row);
        problem_ = std::move(problem);
        return {};
    }

    Effects confirm(const Context& context) {
        // Some terminals send a paste as typing, so the whole invitation may be in the first field.
        const std::string typed_address(strings::trim(form_.text(address_row)));
        if (take_invitation(typed_address)) return {};
        if (typed_address.empty())
            return refuse(address_row, "Paste the host's invitation, or type its address.");
        const Parsed<net::Address> address = net::parse_address(typed_address);
        if (!address) return refuse(address_row, address.problem().reason);

        // From the address, Enter only moves on to the code.
        const Parsed<std::string> code = net::parse_code(form_.text(code_row));
        if (!code && form_.selected() == address_row) return refuse(code_row, "");
        if (strings::trim(form_.text(code_row)).empty())
            return refuse(code_row, "Type the code that ends the invitation.");
        if (!code) return refuse(code_row, code.problem().reason);

        const Parsed<std::string> name = parse_name(form_.text(name_row));
        if (!name) return refuse(form_.selected(), name.problem().reason);
        const bool moves_on = form_.selected() == code_row && form_.text(name_row).empty();
        form_.select(name_row);
        if (moves_on) return {};
        context.set_aside = context.session.reopening();
        return {request::Join{{*address, *code, *name}}, open_waiting(true)};
    }

    Form form_;
    std::string problem_;
};

}  // namespace

effect::Open open_join_form(std::string name, const std::optional<net::Invitation>& invitation) {
    return {std::make_shared<JoinPage>(std::move(name), invitation)};
}

}  // namespace tictactoe::ui
