#include "ui/pages/connection_forms.hpp"

#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe::ui {

bool continues_saved(const HostForm& form) {
    return form.saved && form.continues.value_or(form.saved->venue.role != Role::Local);
}

Opening opening_of(const HostForm& form) {
    if (form.given) return *form.given;
    if (continues_saved(form)) return {.saved = form.saved};
    return {new_match({.variant = form.variant, .players = {{form.name}}, .alternate = true})};
}

Parsed<net::Address> address_of(const HostForm& form) {
    const auto port = strings::parse_number<std::uint16_t>(strings::trim(form.port));
    if (!port)
        return Problem{strings::quote(form.port) +
                       " is not a port. Type a number up to 65535, or 0 for a free one."};
    return net::Address{form.on_network ? net::every_interface : net::loopback, *port};
}

JoinForm filled_in(JoinForm form, const net::Invitation& invitation) {
    const std::string& code = invitation.code;
    form.address = to_string(invitation.address);
    form.code = code.size() == 8 ? net::format_code(code) : code;
    if (!invitation.name.empty()) form.name = invitation.name;
    return form;
}

Parsed<net::Invitation> invitation_of(const JoinForm& form) {
    if (strings::trim(form.address).empty())
        return Problem{"Paste the host's invitation, or type its address.", "address"};
    const Parsed<net::Address> address = net::parse_address(strings::trim(form.address));
    if (!address) return Problem{address.problem().reason, "address"};
    if (strings::trim(form.code).empty())
        return Problem{"Type the code that ends the invitation.", "code"};
    const Parsed<std::string> code = net::parse_code(form.code);
    if (!code) return Problem{code.problem().reason, "code"};
    const Parsed<std::string> name = parse_name(form.name);
    if (!name) return Problem{name.problem().reason, "name"};
    return net::Invitation{*address, *code, *name};
}

}  // namespace tictactoe::ui
