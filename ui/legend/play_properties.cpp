#include "ui/legend/play_properties.h"

#include "core/base/tr.h"
#include "ui/legend/legend_controls.h"

namespace tw {

Properties roleProperties(const PlayRole &role, const std::function<void(const PlayRole &)> &set, bool ofPiece)
{
    const auto hasLock = [](Role kind) { return kind == Role::Key || kind == Role::Door; };
    const auto setKind = [role, set, hasLock](int index) {
        const auto kind = static_cast<Role>(index);
        set({kind, hasLock(kind) ? role.lock : QString(), kind == Role::Spring ? role.power : std::nullopt});
    };
    Properties rows{
        Property::choice(ofPiece ? Tr::tr("Piece's role") : Tr::tr("Role"), static_cast<int>(role.kind),
                         {Tr::tr("None"), Tr::tr("Solid"), Tr::tr("Platform"), Tr::tr("Ladder"), Tr::tr("Hazard"),
                          Tr::tr("Start"), Tr::tr("Goal"), Tr::tr("Pickup"), Tr::tr("Key", "opens a door"),
                          Tr::tr("Door"), Tr::tr("Spring"), Tr::tr("Portal")},
                         setKind)
            .withTip(Tr::tr("What it does to the player, when the level is played or checked"))};
    if (hasLock(role.kind))
        rows.push_back(Property::text(ofPiece ? Tr::tr("Piece's lock") : Tr::tr("Lock"), role.lock,
                                      [role, set](const QString &lock) { set({role.kind, lock.trimmed()}); })
                           .withTip(Tr::tr("A key opens the doors that have the same word here")));
    if (role.kind == Role::Spring)
        rows.push_back(Property::optionalInteger(ofPiece ? Tr::tr("Piece's power") : Tr::tr("Power"), role.power, 0,
                                                 longestJump, Tr::tr("Twice a jump"),
                                                 [set](std::optional<int> power) { set({Role::Spring, {}, power}); })
                           .withTip(Tr::tr("How many cells a jump from it rises")));
    return rows;
}

Properties entryRoleProperties(LegendControls &controls)
{
    if (controls.chosen() == nullptr)
        return {};
    return roleProperties(controls.chosen()->role, [&controls](const PlayRole &role) {
        controls.editChosen(Tr::tr("Change Role"), [&](LegendEntry &entry) { entry.role = role; }, "role");
    });
}

Properties movementProperties(LegendControls &controls)
{
    const std::optional<PlaySettings> &play = controls.legend().play;
    const auto setMovement = [&controls](int index) {
        controls.edit(Tr::tr("Change Movement"), [index](Legend &after) {
            after.play = index == 0 ? std::nullopt : std::optional(after.play.value_or(PlaySettings()));
            if (after.play)
                after.play->movement = static_cast<Movement>(index - 1);
        });
    };
    const auto setter = [&controls]<typename Value>(Value PlaySettings::*field, const QString &label) {
        return [&controls, field, label](Value value) {
            const auto change = [&](Legend &after) {
                if (after.play)
                    (*after.play).*field = value;
            };
            controls.edit(Tr::tr("Change Movement"), change, label);
        };
    };
    Properties rows{
        Property::heading(Tr::tr("Playing")),
        Property::choice(Tr::tr("Movement"), play ? static_cast<int>(play->movement) + 1 : 0,
                         {Tr::tr("None"), Tr::tr("Top-down"), Tr::tr("Platformer")}, setMovement)
            .withTip(Tr::tr("With a movement and roles, a level can be played and is checked for a way to its goal"))};
    if (!play)
        return rows;
    const auto addCells = [&](const QString &label, int PlaySettings::*field, int least, const QString &tip) {
        rows.push_back(Property::integer(label, (*play).*field, least, longestJump, setter(field, label)).withTip(tip));
    };
    if (play->movement == Movement::TopDown) {
        rows.push_back(Property::flag(Tr::tr("Diagonal steps"), play->diagonal, setter(&PlaySettings::diagonal, {})));
        return rows;
    }
    addCells(Tr::tr("Jump height"), &PlaySettings::jumpHeight, 0,
             Tr::tr("The highest ledge that can be reached, in cells"));
    addCells(Tr::tr("Jump distance"), &PlaySettings::jumpDistance, 0,
             Tr::tr("The widest gap that can be crossed, in cells"));
    addCells(Tr::tr("Player height"), &PlaySettings::height, 1, Tr::tr("In cells"));
    return rows;
}

} // namespace tw
