#pragma once

#include "core/base/json/json.h"

#include <QStringList>

namespace tw {

enum class Role { None, Solid, Platform, Ladder, Hazard, Start, Goal, Pickup, Key, Door, Spring, Portal };
enum class Movement { TopDown, Platformer };

/// The most cells that a jump, a spring or the player may measure.
constexpr int longestJump = 32;

/// What an entry, a type or a piece does to the player.
struct PlayRole {
    Role kind = Role::None;
    QString lock;             ///< Of a key or a door.
    std::optional<int> power; ///< Of a spring.

    bool operator==(const PlayRole &) const = default;
};

/// A legend's `play`.
struct PlaySettings {
    Movement movement = Movement::Platformer;
    int jumpHeight = 3;
    int jumpDistance = 4;
    int height = 1;
    bool diagonal = false;
    Json unknownFields = Json::object();

    bool operator==(const PlaySettings &) const = default;
};

/// As files spell them, in the order of the enumerations.
const QStringList &roleWords();
const QStringList &movementWords();

} // namespace tw
