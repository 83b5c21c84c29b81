#include <utility>

#include "ui/pages/connection_forms.hpp"
#include "ui/pages/form.hpp"
#include "ui/pages/page.hpp"
#include "ui/views/chrome.hpp"

namespace tictactoe::ui {
namespace {

/// This page takes the host's invitation, or its address and code, and the guest's name.
class JoinPage final : public Page {
public:
    explicit JoinPage(JoinForm form)
        : form_(std::move(form)),
          selected_(form_.code.empty() || !form_.problem.empty() ? Row::Address : Row::Name) {}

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
        shown_form().draw(frame, form_.problem);
    }

    Effects handle(Input input, const Context& context) override {
        if (is(input, Key::Escape)) return {effect::Close{}};
        if (selected_ != Row::Name && is(input, Control::Help)) return {open_help(help(context))};
        form_.problem.clear();
        if (is(input, Key::Enter)) return confirm(context);
        Form form = shown_form();
        form.handle(input);
        take_from(form);
        return {};
    }

    Effects paste(std::string_view text, const Context& /*context*/) override {
        form_.problem.clear();
        if (take_invitation(text)) return {};
        // An address or a code is pasted whole, so it replaces a wrong one.
        if (selected_ != Row::Name) field().clear();
        Form form = shown_form();
        form.paste(text);
        take_from(form);
        return {};
    }

private:
    enum class Row : std::uint8_t { Address, Code, Name };

    std::string& field() {
        if (selected_ == Row::Address) return form_.address;
        return selected_ == Row::Code ? form_.code : form_.name;
    }

    Form shown_form() const {
        constexpr int room = 32;
        constexpr std::size_t longest_invitation = 400;
        return {{{.title = "Address",
                  .description = "Paste the host's invitation, or type its address.",
                  .text = form_.address,
                  .max_length = longest_invitation,
                  .text_room = room},
                 {.title = "Code",
                  .description = "The code ends the invitation, like k7mq-3xwp.",
                  .text = form_.code,
                  .max_length = longest_invitation,
                  .text_room = room},
                 {.title = "Your name",
                  .description = "You play O. Enter joins.",
                  .text = form_.name,
                  .text_room = room,
                  .text_style = styles::of(Player::O)}},
                static_cast<std::size_t>(selected_)};
    }

    void take_from(const Form& form) {
        selected_ = static_cast<Row>(form.selected());
        field() = *form.selected_row().text;
    }

    /// Fills in the form and returns true, if the text holds an invitation.
    bool take_invitation(std::string_view text) {
        std::optional<net::Invitation> invitation = net::find_invitation(text);
        if (!invitation && selected_ == Row::Address)
            invitation = net::find_invitation("tictactoe join " + std::string(text));
        if (!invitation) return false;
        form_ = filled_in(form_, *invitation);
        selected_ = Row::Name;
        return true;
    }

    Effects confirm(const Context& context) {
        // Some terminals send a paste as typing, so the whole invitation may be in the first field.
        if (take_invitation(form_.address)) return {};
        const Parsed<net::Invitation> invitation = invitation_of(form_);
        if (!invitation) {
            const Problem& problem = invitation.problem();
            const bool only_moves_on = selected_ == Row::Address && problem.part == "code";
            if (!only_moves_on) form_.problem = problem.reason;
            if (problem.part == "address") selected_ = Row::Address;
            if (problem.part == "code") selected_ = Row::Code;
            return {};
        }
        if (selected_ == Row::Code && form_.name.empty()) {
            selected_ = Row::Name;
            return {};
        }
        context.set_aside = context.session.reopening();
        return {effect::Close{}, request::Join{*invitation}, open_waiting(std::nullopt, form_)};
    }

    JoinForm form_;
    Row selected_;
};

}  // namespace

effect::Open open_join_form(JoinForm form) {
    return {std::make_shared<JoinPage>(std::move(form))};
}

}  // namespace tictactoe::ui
