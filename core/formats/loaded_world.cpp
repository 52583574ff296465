#include "core/formats/loaded_world.h"

#include <array>

namespace tw {

std::vector<WorldNeighbour> neighboursInWorld(const std::vector<WorldPlace> &places, int place)
{
    const QRect &own = places[place].cells;
    std::vector<WorldNeighbour> found;
    for (int index = 0; index < std::ssize(places); ++index) {
        const QRect &other = places[index].cells;
        const bool sharesColumns = other.left() <= own.right() && other.right() >= own.left();
        const bool sharesRows = other.top() <= own.bottom() && other.bottom() >= own.top();
        if (sharesColumns && other.bottom() + 1 == own.top())
            found.push_back({index, WorldSide::North});
        else if (sharesRows && other.left() == own.right() + 1)
            found.push_back({index, WorldSide::East});
        else if (sharesColumns && other.top() == own.bottom() + 1)
            found.push_back({index, WorldSide::South});
        else if (sharesRows && other.right() + 1 == own.left())
            found.push_back({index, WorldSide::West});
    }
    return found;
}

const char *worldSideName(WorldSide side)
{
    constexpr std::array names{"north", "east", "south", "west"};
    return names[static_cast<size_t>(side)];
}

} // namespace tw
