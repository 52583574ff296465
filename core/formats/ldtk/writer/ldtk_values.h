#pragma once

#include "core/base/json/json.h"
#include "core/formats/ldtk/writer/ldtk_names.h"

#include <map>
#include <set>

namespace tw {

struct RuleSet;
struct RuleToken;

/// The values of one legend in IntGrid layers, which hold whole numbers from 1 up, and 0 for an empty cell.
class LdtkValues {
public:
    explicit LdtkValues(const Json &defaultValue) : m_default(defaultValue) {}

    /// The first name and colour given for a value are kept.
    void add(const Json &value, const QString &name, QRgb color);
    /// Finds numbers for the values that cannot stay as they are. Nothing is added afterwards.
    void settle(LdtkLedger &ledger);

    [[nodiscard]] int numberOf(const Json &value) const;
    /// The number that stands for a token in a pattern, for which it may make a group. Nothing if LDtk has none: a
    /// value is in only one group there.
    std::optional<int> patternNumberOf(const RuleToken &token, const RuleSet &rules);

    /// Sets `intGridValues` and `intGridValuesGroups`.
    void describeIn(Json &layer, LdtkLedger &ledger) const;

private:
    struct Value {
        Json value;
        QString name;
        QRgb color = 0;
        int number = -1;
    };
    struct Group {
        QString name;
        std::set<int> numbers;
    };

    Json m_default;
    std::vector<Value> m_values;
    std::map<std::string, size_t> m_byText;
    std::vector<Group> m_groups; ///< Their uids count from 1.
};

} // namespace tw
