AWSTemplateFormatVersion: "2010-09-09"
Description: Meyer's budget. It is a stack by itself, since many regions lack this type of resource.

Parameters:
  MonthlyBudget: {Type: Number}
  AlarmEmail: {Type: String}

Resources:
  # No BudgetName: changing the email replaces the budget, and the two names would collide.
  Budget:
    Type: AWS::Budgets::Budget
    Properties:
      Budget:
        BudgetType: COST
        TimeUnit: MONTHLY
        BudgetLimit: {Amount: !Ref MonthlyBudget, Unit: USD}
        CostTypes: {IncludeCredit: false} # A new account's credits would hide what it spends.
      NotificationsWithSubscribers:
        - Notification: {NotificationType: ACTUAL, ComparisonOperator: GREATER_THAN, Threshold: 100}
          Subscribers: [{SubscriptionType: EMAIL, Address: !Ref AlarmEmail}]
        - Notification:
            {NotificationType: FORECASTED, ComparisonOperator: GREATER_THAN, Threshold: 100}
          Subscribers: [{SubscriptionType: EMAIL, Address: !Ref AlarmEmail}]
