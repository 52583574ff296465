#pragma once

#include <QRgb>
#include <QStringList>

#include <optional>

namespace tw {

/// Where in a colour a number is kept: `r`, one of its digits such as `r10`, or `a%`.
struct FieldSource {
    enum class Part { Whole, Hundreds, Tens, Ones, Percent };

    char channel = 'r';
    Part part = Part::Whole;

    static std::optional<FieldSource> parse(const QString &text);
    [[nodiscard]] QString toString() const;

    [[nodiscard]] int read(QRgb color) const;
    /// The colour changed so that read() gives `value`, if its channel can hold that.
    [[nodiscard]] std::optional<QRgb> write(QRgb color, int value) const;
    [[nodiscard]] int largest() const;

    bool operator==(const FieldSource &) const = default;
};

struct Field {
    QString name;
    FieldSource source;

    bool operator==(const Field &) const = default;
};

} // namespace tw
