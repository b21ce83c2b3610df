#pragma once

#include "model/compile/compiler.h"
#include "model/edit/edits.h"
#include "model/forecast/setup.h"

#include <atomic>

namespace befall {

/// A number in an event: a field's own, or one within a condition, an effect or a formula.
struct Knob {
    Address address;
    int ordinal = -1; ///< among the numbers in the string; -1 if the field is a number
    double value = 0;
    std::string before = {}; ///< the string's words around it
    std::string after = {};

    /// Stays the same when the number changes.
    [[nodiscard]] std::string key() const {
        return address.file + '|' + address.pointer + '#' + std::to_string(ordinal);
    }
    [[nodiscard]] bool isPercent() const { return ordinal < 0 && address.key() == "chance"; }
    void turn(Project& project, double to) const;
};

/// In the order of the file. An event's chance is among them even if it is left at 100.
[[nodiscard]] std::vector<Knob> knobsIn(const Project& project, const std::string& file);

/// One number of a forecast: `test:N`, the percentage of that balance test; `median:VARIABLE`, at the last turn;
/// `share:PATH`, the percentage of runs that see it; or `times:PATH`, how often in a run.
[[nodiscard]] std::optional<double> measure(const Forecast& forecast, const std::string& metric);

/// Forecasts a project for many values of one of its numbers, all on the same seeds.
struct Sweep {
    struct Target {
        double low = 0;
        double high = 0;
        bool operator==(const Target&) const = default;
    };
    /// From the number's value to the metric. A value that gives an error, or no forecast, is left out.
    using Curve = std::map<double, double>;

    Knob knob;
    double from = 0;
    double to = 100;
    std::string metric;
    std::optional<Target> target;
    Setup setup;

    /// First roughly, then with all the runs, and then closely where the curve meets the target.
    /// `onProgress` is given the curve so far.
    [[nodiscard]] Curve run(const Project& project, const Compiled& compiled, const std::atomic<bool>& cancelled,
                            const std::function<void(const Curve&)>& onProgress = {}) const;
    /// The value that meets the target and is nearest to the present one; nothing if the curve never gets there.
    /// A balance test is met with room to spare if it can be.
    [[nodiscard]] std::optional<double> advice(const Curve& curve) const;

private:
    /// Values are whole if the range and the number are, else hundredths of the range or finer.
    [[nodiscard]] double snapped(double value) const;
    /// The targets to try for, the strictest first.
    [[nodiscard]] std::vector<Target> aims() const;
};

} // namespace befall
