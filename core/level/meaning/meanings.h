#pragma once

#include "core/legend/matcher.h"

#include <deque>
#include <map>
#include <memory>

namespace tw {

/// One entry's object, with its variables and defaults filled in but no position yet.
struct ObjectKind {
    int entry = 0;
    Merge merge = Merge::None;
    Json fields;
    const ObjectType *type = nullptr; ///< If it is described.
};

/// What a cell stands for. Samples that mean the same share one.
struct Meaning {
    int id = 0;               ///< Counts up from 0 in order of first use, for tables of your own.
    std::vector<int> entries; ///< Empty for an unknown colour, and for a transparent cell that no entry covers.
    bool unknown = false;
    Json value;
    std::vector<int> objects;        ///< For Meanings::objectKind().
    std::vector<PickedPiece> pieces; ///< One for each of `entries`.
};

/// Remembers what an image's samples mean under a legend. Not for sharing between threads; make one in each.
class Meanings {
public:
    /// `level` is the level's legend, whose types serve where the image's own legend has none of that name.
    Meanings(std::shared_ptr<const Matcher> matcher, ImageInfo image, std::shared_ptr<const Matcher> level = {});
    Meanings(const Meanings &) = delete;
    Meanings &operator=(const Meanings &) = delete;
    ~Meanings() = default;

    [[nodiscard]] const Matcher &matcher() const { return *m_matcher; }
    [[nodiscard]] const Legend &legend() const { return m_matcher->legend(); }
    [[nodiscard]] const ImageInfo &image() const { return m_image; }

    /// The reference lives as long as this object.
    const Meaning &of(Sample sample)
    {
        const Recent &recent = slotOf(sample);
        return recent.meaning ? *recent.meaning : remember(sample);
    }

    [[nodiscard]] const ObjectKind &objectKind(int id) const { return m_objectKinds[id]; }

private:
    static constexpr int recentBits = 12;

    struct Recent {
        Sample sample = 0;
        const Meaning *meaning = nullptr;
    };

    /// Where a sample is in the table of recent ones, or the free place where it belongs.
    Recent &slotOf(Sample sample)
    {
        size_t slot = (sample * 0x9E3779B1U) >> (32 - recentBits);
        while (m_recent[slot].sample != sample && m_recent[slot].meaning)
            slot = (slot + 1) % (size_t{1} << recentBits);
        return m_recent[slot];
    }
    const Meaning &remember(Sample sample);
    const Meaning &lookUp(Sample sample);
    int objectKindOf(int entry, PixelValue pixel);

    std::shared_ptr<const Matcher> m_matcher;
    std::shared_ptr<const Matcher> m_level;
    ImageInfo m_image;
    std::vector<Recent> m_recent;
    size_t m_recentCount = 0;
    /// A bit for each opaque colour, once the unknown ones have outgrown the table. They all mean `m_unknown`.
    std::vector<bool> m_unknownColors;
    const Meaning *m_unknown = nullptr;
    std::map<std::tuple<bool, PixelValue, std::vector<int>>, Meaning> m_meanings;
    std::map<std::pair<int, PixelValue>, int> m_objectKindIds;
    std::deque<ObjectKind> m_objectKinds;
};

} // namespace tw
