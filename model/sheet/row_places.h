#pragma once

#include "model/edit/edits.h"
#include "model/sheet/cells.h"

namespace befall {

/// Finds the node that each row of a sheet is about, or makes it. It works on copies of the events' files.
class RowPlaces {
public:
    struct Row {
        QString path;
        QString sort;
        QString title;
        std::string group;
        std::optional<RowStamp> stamp;
    };
    struct Place {
        Address node;
        std::string path;
        Owners owner = owners::Event;
        bool isNew = false;
    };

    explicit RowPlaces(const Project& project);

    /// Rows come in the sheet's order. Throws NoticeError for one that has no place.
    [[nodiscard]] Place place(const Row& row);
    /// The rows that follow have no event above them.
    void beginSheet() { above_.clear(); }
    [[nodiscard]] Json& nodeAt(const Address& node) { return files[node.file][Json::json_pointer(node.pointer)]; }

    std::map<std::string, Json> files;
    QHash<QString, std::string> idsByTitle; ///< by matchKey; empty where several events have the title

private:
    [[nodiscard]] std::optional<Place> find(const std::string& path);
    [[nodiscard]] std::optional<Place> childOf(const Place& parent, const std::function<bool(const Json&)>& isWanted);
    [[nodiscard]] Json originOf(const Row& row);
    [[nodiscard]] Place addEvent(const Row& row, const std::string& id);
    [[nodiscard]] Place addBranch(const Row& row, const Place& parent, const std::string& id);
    [[nodiscard]] Place byPath(const Row& row);
    [[nodiscard]] Place byTitle(const Row& row);

    const Project& project_;
    std::unordered_map<std::string, std::string> filesById_; ///< also by former ids, and by the names of files
    std::map<std::string, std::string> groups_;              ///< as they are spelled, by groupFolder
    std::set<Address> placed_;
    std::vector<Place> above_; ///< the last event, and its last choice
};

} // namespace befall
