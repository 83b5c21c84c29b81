#pragma once

#include <optional>
#include <string>

#include "session/history/opening.hpp"
#include "session/net/invitation.hpp"

// These hold what a player has entered on the pages that host and join a match.
namespace tictactoe::ui {

struct HostForm {
    /// The match that the command line has chosen. The form then asks only who may join.
    std::optional<Opening> given;
    /// These two are for a new match.
    Variant variant;
    std::string name;
    /// This is the saved match that could be continued instead.
    std::optional<SavedMatch> saved;
    /// This is empty until the player has chosen.
    std::optional<bool> continues;
    bool on_network = false;
    std::string port = std::to_string(net::default_port);
    std::string problem;
};

struct JoinForm {
    std::string address;
    std::string code;
    std::string name;
    std::string problem;
};

/// Returns whether the saved match is to be hosted. Until the player chooses, it is if it was
/// played across two terminals.
bool continues_saved(const HostForm& form);
Opening opening_of(const HostForm& form);
/// Returns the address to listen at.
Parsed<net::Address> address_of(const HostForm& form);

/// Returns the form with the invitation's details. It keeps its name if the invitation has none.
JoinForm filled_in(JoinForm form, const net::Invitation& invitation);
/// On failure, the Problem's `part` is "address", "code" or "name".
Parsed<net::Invitation> invitation_of(const JoinForm& form);

}  // namespace tictactoe::ui
