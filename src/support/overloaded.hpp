#pragma once

namespace tictactoe {

/// Combines lambdas into one visitor for std::visit, with a lambda for each alternative.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};

template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

}  // namespace tictactoe
