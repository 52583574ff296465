#pragma once

#include "core/tile/identifier.h"

#include <optional>

namespace tw {

/// A whole identifier or one part of it: something to look for, or something to set.
struct Selector {
    enum class Part { Whole, Pack, Group, Name };

    Part part = Part::Whole;
    Identifier id; ///< Only that part is filled.

    /// Ignores letter case, and never matches a missing identifier.
    [[nodiscard]] bool matches(const Identifier &other) const;
    /// Also takes a whole identifier as the name of a group, `Pack\Group`.
    [[nodiscard]] bool matchesGroupOrSelf(const Identifier &other) const;
    /// One part of a missing identifier cannot be set.
    [[nodiscard]] Identifier appliedTo(Identifier other) const;
};

/// `B`, or `A->B`.
struct Mapping {
    std::optional<Selector> from;
    Selector to;

    [[nodiscard]] Identifier appliedTo(const Identifier &id) const;
};

/// Errors have no file or line.
Result<Selector> parseSelector(QStringView text);
Result<Mapping> parseMapping(QStringView text);

} // namespace tw
