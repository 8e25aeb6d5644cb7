columns: {title: Offering, team: Desk}
