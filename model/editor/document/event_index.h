#pragma once

#include "model/project/project.h"

#include <QStringList>

namespace befall {

/// The events in the order of the list, kept up edit by edit, so that no view has to go through every file.
class EventIndex {
public:
    struct Entry {
        std::string file;
        FilePtr content;
        QString address;
        QString group;
        QString title;
        QString order; ///< the title, such that 2 sorts before 10

        /// Whether its texts, id, group, pool and tags hold all these words, which are in folded case. `is:draft` and
        /// the like ask for a status.
        [[nodiscard]] bool holds(const QStringList& wanted) const;

        mutable QString words = {}; ///< gathered when first searched
    };
    using Entries = std::vector<std::shared_ptr<const Entry>>;

    void update(const Project& project, const std::vector<std::string>& changed);

    /// By group, then by title.
    [[nodiscard]] const Entries& entries() const { return entries_; }
    [[nodiscard]] Entries matching(const QString& filter) const;
    /// Empty if no event has this id.
    [[nodiscard]] std::string fileOf(const std::string& id) const;
    [[nodiscard]] QStringList groups() const;

private:
    Entries entries_;
    std::unordered_multimap<std::string, std::string> filesById_;
};

/// In folded case, and with its numbers padded to one length.
[[nodiscard]] QString sortKeyOf(const QString& words);

} // namespace befall
