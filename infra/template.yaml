AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Meyer, a referee for Meyer, Snyd and Brede Mette

Metadata:
  cfn-lint:
    config:
      ignore_checks:
        - WS1000 # X-Ray is off: it is billed for each trace, and a request has few calls to show.
        - WS1004 # The rule cannot see the retention of a log group that LoggingConfig names.

Parameters:
  Sandbox:
    Description: Whether a game may be created with scripted dice or cards.
    Type: String
    AllowedValues: ["true", "false"]
    Default: "false"
  AllowedOrigins:
    Description: >-
      The web pages and wrapped phone apps that may call the API. It does not restrict the socket.
      With an origin that is not HTTP or HTTPS, the API's function answers the preflights: the list
      can then hold no wildcard, each preflight is an invocation, and the gateway's own 429 has no
      CORS headers.
    Type: String
    # Only the gateway knows wildcards such as https://*, and only the function other schemes.
    AllowedPattern: '\*|https?://[^,/\s]+(,https?://[^,/\s]+)*|[a-z][a-z0-9+.-]*://[^,/\s*]+(,[a-z][a-z0-9+.-]*://[^,/\s*]+)*'
    ConstraintDescription: must be *, or origins such as https://a.example,capacitor://localhost
    Default: "*"
  GamesPerMinute:
    Description: New games for each app key and address together. Profiles and link codes likewise.
    Type: Number
    MinValue: 1
    Default: 120
  RequestsPerSecond:
    Description: The HTTP API's steady limit for each method, for all callers together.
    Type: Number
    MinValue: 1
    Default: 20
  RequestBurst:
    Description: How many requests of each method the HTTP API takes at once.
    Type: Number
    MinValue: 1
    Default: 100
  SocketMessagesPerSecond:
    Description: The socket's limit, for all callers together.
    Type: Number
    MinValue: 1
    Default: 100
  WebhookConcurrency:
    Description: >-
      How many webhooks are posted at once. The default keeps up with 100 tables, which give 15 a
      second, even if each takes three seconds.
    Type: Number
    MinValue: 2
    MaxValue: 1000
    Default: 50
  PusherConcurrency:
    Description: >-
      How many batches of ten notifications are sent to push services at once. The default has room
      for 100 tables even if every service hangs. Raise it with RequestsPerSecond.
    Type: Number
    MinValue: 2
    MaxValue: 1000
    Default: 50
  QueueConcurrency:
    Description: How many of each run at once, of the timer, summaries, janitor and notifier.
    Type: Number
    MinValue: 2
    MaxValue: 1000
    Default: 2
  DailyLimit:
    Description: Dollars in 24 hours, as estimated, past which the stack stops itself. 0 is none.
    Type: Number
    MinValue: 0
    Default: 25
  MonthlyBudget:
    Description: Dollars a month for the whole account, past which AlarmEmail is told. 0 is none.
    Type: String
    AllowedPattern: 0|[1-9][0-9]*
    ConstraintDescription: must be a whole number of dollars
    Default: "25"
  ApiDomain:
    Description: Your own name for the HTTP API.
    Type: String
    AllowedPattern: '(([a-z0-9-]+\.)+[a-z0-9-]+)?'
    ConstraintDescription: must be a host name in lower case, or empty
    Default: ""
  SocketDomain:
    Description: Your own name for the socket.
    Type: String
    AllowedPattern: '(([a-z0-9-]+\.)+[a-z0-9-]+)?'
    ConstraintDescription: must be a host name in lower case, or empty
    Default: ""
  CertificateArn:
    Description: A certificate for those names, in this region's Certificate Manager.
    Type: String
    Default: ""
  AlarmEmail:
    Description: Where alarms are sent.
    Type: String
    AllowedPattern: '([^@\s]+@[^@\s]+)?'
    ConstraintDescription: must be an email address, or empty
    Default: ""
  LogRetentionDays:
    Description: How long log lines are kept.
    Type: Number
    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 180, 365]
    Default: 30

  CodeBucket:
    Description: Set by scripts/deploy.
    Type: String
  CodeKey:
    Description: Set by scripts/deploy.
    Type: String
  PusherCodeKey:
    Description: Set by scripts/deploy.
    Type: String
  CorsBy:
    Description: Set by scripts/deploy, since the gateway refuses origins that are not HTTP or HTTPS.
    Type: String
    AllowedValues: [gateway, function]
    Default: gateway
  AdoptedLogTable:
    Description: Set by scripts/deploy --log-table.
    Type: String
    Default: ""
  AdoptedLogStream:
    Description: Set by scripts/deploy --log-table.
    Type: String
    Default: ""
  AdoptedRecordsTable:
    Description: Set by scripts/deploy --records-table.
    Type: String
    Default: ""
  FormerRecordsTable:
    Description: Set by scripts/deploy --records-table.
    Type: String
    Default: ""
  EmulatorHost:
    Description: Set by scripts/test-stack, since MiniStack's gateways have other addresses.
    Type: String
    AllowedPattern: '(127\.0\.0\.1:[0-9]+)?'
    Default: ""

Rules:
  Domains:
    RuleCondition: !Or [!Not [!Equals [!Ref ApiDomain, ""]], !Not [!Equals [!Ref SocketDomain, ""]]]
    Assertions:
      - Assert: !Not [!Equals [!Ref CertificateArn, ""]]
        AssertDescription: A domain needs CertificateArn.
      - Assert: !Not [!Equals [!Ref ApiDomain, !Ref SocketDomain]]
        AssertDescription: API Gateway cannot serve the API and the socket under one name.

Conditions:
  OwnsLogTable: !Equals [!Ref AdoptedLogTable, ""]
  OwnsRecordsTable: !Equals [!Ref AdoptedRecordsTable, ""]
  HasLeftRecords: !Not [!Equals [!Ref FormerRecordsTable, ""]]
  FunctionDoesCors: !Equals [!Ref CorsBy, function]
  SendsEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  OnAws: !Equals [!Ref EmulatorHost, ""]
  HasCertificate: !Not [!Equals [!Ref CertificateArn, ""]]
  HasApiDomain: !And [!Condition HasCertificate, !Not [!Equals [!Ref ApiDomain, ""]]]
  HasSocketDomain: !And [!Condition HasCertificate, !Not [!Equals [!Ref SocketDomain, ""]]]
  HasBudget: !And [!Condition OnAws, !Condition SendsEmail, !Not [!Equals [!Ref MonthlyBudget, "0"]]]

Globals:
  Function:
    Runtime: python3.13
    Architectures: [arm64]
    CodeUri: {Bucket: !Ref CodeBucket, Key: !Ref CodeKey}
    MemorySize: 1024
    LoggingConfig:
      LogGroup: !Ref FunctionLogs
      LogFormat: JSON # Log levels need it. Our lines are already JSON, and pass unchanged.
      SystemLogLevel: WARN
      ApplicationLogLevel: INFO # Embedded metrics have no level, and so count as INFO.
    Environment:
      Variables:
        # This is also the metrics' only dimension, so two stacks never share a metric.
        POWERTOOLS_SERVICE_NAME: !Ref AWS::StackName
        SANDBOX: !Ref Sandbox
        ALLOWED_ORIGINS: !Ref AllowedOrigins
        GAMES_PER_MINUTE: !Ref GamesPerMinute
        LOG_TABLE: !If [OwnsLogTable, !Ref LogTable, !Ref AdoptedLogTable]
        RECORDS_TABLE: !If [OwnsRecordsTable, !Ref RecordsTable, !Ref AdoptedRecordsTable]
        TRANSIENT_TABLE: !Ref TransientTable
        WAKE_UP_QUEUE: !Ref WakeUpQueue
        WAKE_UP_QUEUE_ARN: !GetAtt WakeUpQueue.Arn
        SCHEDULE_GROUP: !Ref LongWaits
        SCHEDULER_ROLE: !GetAtt SchedulerRole.Arn
        WEBHOOK_QUEUE: !Ref WebhookQueue
        WEBHOOK_QUEUE_ARN: !GetAtt WebhookQueue.Arn
        FANOUT_QUEUE: !Ref FanoutQueue
        SUMMARY_QUEUE: !Ref SummaryQueue
        JANITOR_QUEUE: !Ref JanitorQueue
        JANITOR_QUEUE_ARN: !GetAtt JanitorQueue.Arn
        NOTIFICATION_QUEUE: !Ref NotificationQueue
        PUSH_QUEUE: !Ref PushQueue
        PUSH_QUEUE_ARN: !GetAtt PushQueue.Arn
        SOCKET_URL: !If
          - HasSocketDomain
          - !Sub wss://${SocketDomain}
          - !If
            - OnAws
            - !Sub wss://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live
            - !Sub ws://${EmulatorHost}/_aws/execute-api/${SocketApi}/live
        # Pushes go to the gateway's own name, which needs no DNS record of yours.
        SOCKET_ENDPOINT: !If
          - OnAws
          - !Sub https://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live
          - !Sub http://${EmulatorHost}/_aws/execute-api/${SocketApi}/live

Resources:
  # Tables

  LogTable:
    Type: AWS::DynamoDB::Table
    Condition: OwnsLogTable
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: game_id, AttributeType: S}
        - {AttributeName: version, AttributeType: "N"}
      KeySchema:
        - {AttributeName: game_id, KeyType: HASH}
        - {AttributeName: version, KeyType: RANGE}
      StreamSpecification: {StreamViewType: NEW_IMAGE}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}
      DeletionProtectionEnabled: true

  RecordsTable:
    Type: AWS::DynamoDB::Table
    Condition: OwnsRecordsTable
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}
      DeletionProtectionEnabled: true

  TransientTable:
    Type: AWS::DynamoDB::Table
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      TimeToLiveSpecification: {AttributeName: expires, Enabled: true}

  # Queues. Each visibility timeout is six times its function's timeout, as Lambda advises. It is
  # also the delay between retries. Each keeps a message for as long as SQS can, since one that
  # expires leaves no dead letter.

  WakeUpQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 120
      MessageRetentionPeriod: 1209600
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadWakeUps.Arn, maxReceiveCount: 5}

  # The function schedules a webhook's retries itself. SQS redelivers only after the last one.
  WebhookQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 180
      MessageRetentionPeriod: 1209600
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadWebhooks.Arn, maxReceiveCount: 15}

  # Retries one follower that failed on a stream record, so that the stream is not blocked.
  FanoutQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 360
      MessageRetentionPeriod: 1209600
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadFanouts.Arn, maxReceiveCount: 5}

  SummaryQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 120
      MessageRetentionPeriod: 1209600
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadSummaries.Arn, maxReceiveCount: 15}

  # An erasure is promised within an hour, so a failing job is dead-lettered in half of that.
  JanitorQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 360
      MessageRetentionPeriod: 1209600
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadJanitorJobs.Arn, maxReceiveCount: 5}

  NotificationQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 120
      MessageRetentionPeriod: 1209600
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadNotifications.Arn, maxReceiveCount: 5}

  # One message for each device. As with webhooks, the function schedules the retries itself.
  PushQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 180
      MessageRetentionPeriod: 1209600
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadPushes.Arn, maxReceiveCount: 5}

  # One-time schedules, for messages whose delay is over SQS's 15 minutes.
  LongWaits:
    Type: AWS::Scheduler::ScheduleGroup

  # ES6000 asks for a dead-letter queue on every queue, and these are the dead-letter queues.
  DeadWakeUps:
    Type: AWS::SQS::Queue
    Metadata: {cfn-lint: {config: {ignore_checks: [ES6000]}}}
    Properties: {MessageRetentionPeriod: 1209600}

  DeadWebhooks:
    Type: AWS::SQS::Queue
    Metadata: {cfn-lint: {config: {ignore_checks: [ES6000]}}}
    Properties: {MessageRetentionPeriod: 1209600}

  DeadSummaries:
    Type: AWS::SQS::Queue
    Metadata: {cfn-lint: {config: {ignore_checks: [ES6000]}}}
    Properties: {MessageRetentionPeriod: 1209600}

  DeadJanitorJobs:
    Type: AWS::SQS::Queue
    Metadata: {cfn-lint: {config: {ignore_checks: [ES6000]}}}
    Properties: {MessageRetentionPeriod: 1209600}

  DeadNotifications:
    Type: AWS::SQS::Queue
    Metadata: {cfn-lint: {config: {ignore_checks: [ES6000]}}}
    Properties: {MessageRetentionPeriod: 1209600}

  DeadPushes:
    Type: AWS::SQS::Queue
    Metadata: {cfn-lint: {config: {ignore_checks: [ES6000]}}}
    Properties: {MessageRetentionPeriod: 1209600}

  DeadFanouts:
    Type: AWS::SQS::Queue
    Metadata: {cfn-lint: {config: {ignore_checks: [ES6000]}}}
    Properties: {MessageRetentionPeriod: 1209600}

  # Lambda's own notes of the stream's batches that it gave up. SQS cannot redrive those.
  DeadStreamRecords:
    Type: AWS::SQS::Queue
    Metadata: {cfn-lint: {config: {ignore_checks: [ES6000]}}}
    Properties: {MessageRetentionPeriod: 1209600}

  # Functions

  ApiFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: meyer_server.handlers.api.handler
      Role: !GetAtt ApiRole.Arn
      Timeout: 29

  SocketFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: meyer_server.handlers.socket.handler
      Role: !GetAtt SocketRole.Arn
      Timeout: 28

  # Fanout and timer trigger each other on purpose, for bots and timeouts, until the game ends.
  FanoutFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: meyer_server.handlers.fanout.handler
      Role: !GetAtt FanoutRole.Arn
      Timeout: 60
      RecursiveLoop: Allow
      Events:
        Retries:
          Type: SQS
          Properties:
            Queue: !GetAtt FanoutQueue.Arn
            BatchSize: 10
            ScalingConfig: {MaximumConcurrency: 2}
            FunctionResponseTypes: [ReportBatchItemFailures]
        Log:
          Type: DynamoDB
          Properties:
            Stream: !If [OwnsLogTable, !GetAtt LogTable.StreamArn, !Ref AdoptedLogStream]
            StartingPosition: TRIM_HORIZON
            # Only new versions: the janitor's updates and deletes need no fanout.
            FilterCriteria: {Filters: [{Pattern: '{"eventName": ["INSERT"]}'}]}
            BatchSize: 10
            # A new table has at least four shards, so 40 batches run at once. Each waits for two
            # calls of 10 ms, and a version is assumed to need 8 ms of CPU, or 14 ms on the 0.58 of
            # a core that 1 GB buys. That is 160 ms a batch, or 2,500 versions a second. More memory
            # or more partitions raise it.
            ParallelizationFactor: 10
            FunctionResponseTypes: [ReportBatchItemFailures]
            BisectBatchOnFunctionError: true
            MaximumRetryAttempts: 8
            DestinationConfig:
              OnFailure: {Destination: !GetAtt DeadStreamRecords.Arn}

  TimerFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: meyer_server.handlers.timer.handler
      Role: !GetAtt TimerRole.Arn
      Timeout: 20
      RecursiveLoop: Allow
      Events:
        WakeUps:
          Type: SQS
          Properties:
            Queue: !GetAtt WakeUpQueue.Arn
            # MiniStack leaves a parameter's number as text, and then polls no queue.
            ScalingConfig: {MaximumConcurrency: !If [OnAws, !Ref QueueConcurrency, 2]}
            BatchSize: 10
            FunctionResponseTypes: [ReportBatchItemFailures]

  WebhookFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: meyer_server.handlers.webhook.handler
      Role: !GetAtt WebhookRole.Arn
      Timeout: 30
      RecursiveLoop: Allow # It queues its own retries.
      MemorySize: 256 # It mostly waits for receivers.
      Events:
        Webhooks:
          Type: SQS
          Properties:
            Queue: !GetAtt WebhookQueue.Arn
            # A receiver may take 15 s. It must hold up no other message, nor use up the account's
            # concurrency.
            BatchSize: 1
            ScalingConfig: {MaximumConcurrency: !If [OnAws, !Ref WebhookConcurrency, 2]}
            FunctionResponseTypes: [ReportBatchItemFailures]

  SummariesFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: meyer_server.handlers.summaries.handler
      Role: !GetAtt SummariesRole.Arn
      Timeout: 20
      RecursiveLoop: Allow # Lambda would count a long chain of bot moves before it as a loop.
      Events:
        Summaries:
          Type: SQS
          Properties:
            Queue: !GetAtt SummaryQueue.Arn
            ScalingConfig: {MaximumConcurrency: !If [OnAws, !Ref QueueConcurrency, 2]}
            BatchSize: 10
            FunctionResponseTypes: [ReportBatchItemFailures]

  # A long job does one batch, and queues a message for the rest.
  JanitorFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: meyer_server.handlers.janitor.handler
      Role: !GetAtt JanitorRole.Arn
      Timeout: 60
      RecursiveLoop: Allow
      Events:
        Jobs:
          Type: SQS
          Properties:
            Queue: !GetAtt JanitorQueue.Arn
            # Each job has the whole timeout, and a sweep leaves the account's concurrency to games.
            BatchSize: 1
            ScalingConfig: {MaximumConcurrency: !If [OnAws, !Ref QueueConcurrency, 2]}
            FunctionResponseTypes: [ReportBatchItemFailures]

  NotifierFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: meyer_server.handlers.notifier.handler
      Role: !GetAtt NotifierRole.Arn
      Timeout: 20
      RecursiveLoop: Allow # A person's turn can follow a long chain of bot moves.
      Events:
        Notifications:
          Type: SQS
          Properties:
            Queue: !GetAtt NotificationQueue.Arn
            ScalingConfig: {MaximumConcurrency: !If [OnAws, !Ref QueueConcurrency, 2]}
            BatchSize: 10
            FunctionResponseTypes: [ReportBatchItemFailures]

  PusherFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: meyer_server.handlers.pusher.handler
      CodeUri: {Bucket: !Ref CodeBucket, Key: !Ref PusherCodeKey} # With Web Push's encryption.
      Role: !GetAtt PusherRole.Arn
      Timeout: 30
      RecursiveLoop: Allow # It queues its own retries.
      MemorySize: 512 # It mostly waits, but a batch is ten encryptions and ten TLS handshakes.
      Events:
        Pushes:
          Type: SQS
          Properties:
            Queue: !GetAtt PushQueue.Arn
            # A batch is sent all at once, and a service that hangs keeps its copy busy for 5 s.
            # Lambda starts with five copies and adds up to 300 a minute, so others can be a few
            # seconds late as such an outage begins.
            BatchSize: 10
            ScalingConfig: {MaximumConcurrency: !If [OnAws, !Ref PusherConcurrency, 2]}
            FunctionResponseTypes: [ReportBatchItemFailures]

  BrakeFunction:
    Type: AWS::Serverless::Function
    # A run that fails needs no dead letter: it raises an alarm, and the next run does its work.
    Metadata: {cfn-lint: {config: {ignore_checks: [ES1007, ES4000]}}}
    Properties:
      Handler: meyer_server.handlers.brake.handler
      Role: !GetAtt BrakeRole.Arn
      Timeout: 240 # It may have to wait for the timer's mapping.
      MemorySize: 512
      Environment:
        Variables:
          DAILY_LIMIT: !Ref DailyLimit
          ALARM_TOPIC: !Ref Alarms
          HTTP_API: !Ref HttpApi
          SOCKET_API: !Ref SocketApi
          WAKE_UPS_MAPPING: !Ref TimerFunctionWakeUps
          FANOUT_FUNCTION: !Ref FanoutFunction
          FUNCTIONS: !Sub >-
            {"${ApiFunction}": 1024, "${SocketFunction}": 1024, "${FanoutFunction}": 1024,
            "${TimerFunction}": 1024, "${WebhookFunction}": 256, "${SummariesFunction}": 1024,
            "${JanitorFunction}": 1024, "${NotifierFunction}": 1024, "${PusherFunction}": 512}
          LOG_GROUPS: !Sub '["${FunctionLogs}", "${GatewayLogs}"]'
      Events:
        Clock:
          Type: Schedule
          Properties: {Schedule: rate(5 minutes)}

  # IAM. The roles are explicit, since SAM's generated ones allow every queue and stream.

  ApiRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns:
        - !Ref WriteLogLines
        - !Ref AppendToLog
        - !Ref ReadApps
        - !Ref KeepRecords
        - !Ref Count
        - !Ref PushUpdates # The API pushes reactions itself, since they are not in the log.
        - !Ref QueueJanitorJobs
        - !Ref Schedule
      Policies:
        - PolicyName: Serve
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:DeleteItem, dynamodb:GetItem, dynamodb:UpdateItem]
                Resource: !If
                  - OwnsRecordsTable
                  - !GetAtt RecordsTable.Arn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
                Condition:
                  ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["pool#*"]}
              - Effect: Allow
                Action: [dynamodb:Query, dynamodb:UpdateItem]
                Resource: !If
                  - OwnsRecordsTable
                  - !GetAtt RecordsTable.Arn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
                Condition:
                  ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["usage#*"]}
              - Effect: Allow
                Action: [dynamodb:GetItem]
                Resource: !If
                  - OwnsRecordsTable
                  - !GetAtt RecordsTable.Arn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
                Condition:
                  ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["denied_names#*"]}
              # By what it leaves out, since one transaction reads `passed` and a profile.
              - Effect: Allow
                Action: [dynamodb:GetItem]
                Resource: !GetAtt TransientTable.Arn
                Condition:
                  ForAllValues:StringNotLike: {"dynamodb:LeadingKeys": ["count#*", "quota#*"]}
              - Effect: Allow
                Action: [dynamodb:PutItem]
                Resource: !GetAtt TransientTable.Arn
                Condition:
                  ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["passed#*", "pause#*", "used_key#*"]}
              - Effect: Allow
                Action: [sqs:SendMessage]
                Resource: !GetAtt NotificationQueue.Arn

  SocketRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}
      # Subscribing is a read, and a read fires an overdue timer.
      ManagedPolicyArns: [!Ref WriteLogLines, !Ref AppendToLog, !Ref PushUpdates, !Ref Count, !Ref ReadBrake]
      Policies:
        - PolicyName: Subscribe
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:PutItem]
                Resource: !GetAtt TransientTable.Arn
                Condition:
                  ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["listener#*", "subscription#*"]}
              - Effect: Allow
                Action: [execute-api:ManageConnections]
                Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/live/DELETE/@connections/*
        - PolicyName: Listen
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:GetItem]
                Resource: !If
                  - OwnsRecordsTable
                  - !GetAtt RecordsTable.Arn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ["profile#*", "sessions#*", "devices#*", "device_owner#*"]
              # One transaction writes the devices and checks the profile and its sessions. If the
              # profile is of format 1, it also splits it into the first five kinds.
              - Effect: Allow
                Action: [dynamodb:ConditionCheckItem, dynamodb:DeleteItem, dynamodb:PutItem]
                Resource: !If
                  - OwnsRecordsTable
                  - !GetAtt RecordsTable.Arn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      - "profile#*"
                      - "sessions#*"
                      - "matching#*"
                      - "games#*"
                      - "stats#*"
                      - "devices#*"
                      - "device_owner#*"

  FanoutRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns:
        - !Ref WriteLogLines
        - !Ref ReadApps
        - !Ref ReadBrake
        - !Ref PushUpdates
        - !Ref QueueJanitorJobs
        - !Ref Schedule
      Policies:
        - PolicyName: FollowTheLog
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:DescribeStream, dynamodb:GetRecords, dynamodb:GetShardIterator]
                Resource: !If
                  - OwnsLogTable
                  - !GetAtt LogTable.StreamArn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedLogTable}/stream/*
              - Effect: Allow
                Action: [dynamodb:ListStreams]
                Resource: "*" # This action has no narrower resource.
              - Effect: Allow
                Action: [dynamodb:Query]
                Resource: !If
                  - OwnsLogTable
                  - !GetAtt LogTable.Arn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedLogTable}
              - Effect: Allow
                Action: [dynamodb:GetItem]
                Resource: !If
                  - OwnsRecordsTable
                  - !GetAtt RecordsTable.Arn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
                Condition:
                  ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["profile#*", "devices#*"]}
              - Effect: Allow
                Action: [dynamodb:UpdateItem]
                Resource: !If
                  - OwnsRecordsTable
                  - !GetAtt RecordsTable.Arn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
                Condition:
                  ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["usage#*"]}
              - Effect: Allow
                Action: [sqs:SendMessage]
                Resource:
                  - !GetAtt WakeUpQueue.Arn
                  - !GetAtt SummaryQueue.Arn
                  - !GetAtt WebhookQueue.Arn
                  - !GetAtt NotificationQueue.Arn
                  - !GetAtt DeadStreamRecords.Arn
              - Effect: Allow
                Action:
                  [sqs:DeleteMessage, sqs:GetQueueAttributes, sqs:ReceiveMessage, sqs:SendMessage]
                Resource: !GetAtt FanoutQueue.Arn

  TimerRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref WriteLogLines, !Ref AppendToLog, !Ref ReadBrake, !Ref Schedule]
      Policies:
        - PolicyName: TakeAndPostponeWakeUps
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  [sqs:DeleteMessage, sqs:GetQueueAttributes, sqs:ReceiveMessage, sqs:SendMessage]
                Resource: !GetAtt WakeUpQueue.Arn

  WebhookRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref WriteLogLines, !Ref ReadApps, !Ref Schedule]
      Policies:
        - PolicyName: TakeWebhooks
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  [sqs:DeleteMessage, sqs:GetQueueAttributes, sqs:ReceiveMessage, sqs:SendMessage]
                Resource: !GetAtt WebhookQueue.Arn
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem]
                Resource: !If
                  - OwnsRecordsTable
                  - !GetAtt RecordsTable.Arn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
                Condition:
                  ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["receiver#*"]}

  SummariesRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref WriteLogLines, !Ref AppendToLog]
      Policies:
        - PolicyName: KeepListsAndStats
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:GetItem]
                Resource: !If
                  - OwnsRecordsTable
                  - !GetAtt RecordsTable.Arn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys: ["profile#*", "games#*", "stats#*", "seat#*", "erasure#*"]
              # In one statement, since one transaction writes them all. The first write to a
              # profile of format 1 splits its sessions and its match requests off too.
              - Effect: Allow
                Action: [dynamodb:ConditionCheckItem, dynamodb:DeleteItem, dynamodb:PutItem]
                Resource: !If
                  - OwnsRecordsTable
                  - !GetAtt RecordsTable.Arn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
                Condition:
                  ForAllValues:StringLike:
                    dynamodb:LeadingKeys:
                      - "profile#*"
                      - "sessions#*"
                      - "matching#*"
                      - "games#*"
                      - "stats#*"
                      - "seat#*"
                      - "finished#*"
                      - "leaderboard#*"
              - Effect: Allow
                Action: [sqs:DeleteMessage, sqs:GetQueueAttributes, sqs:ReceiveMessage]
                Resource: !GetAtt SummaryQueue.Arn

  JanitorRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns:
        - !Ref WriteLogLines
        - !Ref AppendToLog
        - !Ref ReadApps
        - !Ref KeepRecords
        - !Ref QueueJanitorJobs
        - !Ref Schedule
      Policies:
        - PolicyName: EraseAndDelete
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:DeleteItem, dynamodb:Scan, dynamodb:UpdateItem]
                Resource: !If
                  - OwnsLogTable
                  - !GetAtt LogTable.Arn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedLogTable}
              - Effect: Allow
                Action: [sqs:DeleteMessage, sqs:GetQueueAttributes, sqs:ReceiveMessage]
                Resource: !GetAtt JanitorQueue.Arn
              - Effect: Allow
                Action: [sqs:SendMessage]
                Resource:
                  - !GetAtt WakeUpQueue.Arn
                  - !GetAtt WebhookQueue.Arn

  NotifierRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref WriteLogLines, !Ref ComposeNotifications, !Ref ReadBrake]
      Policies:
        - PolicyName: Notify
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [sqs:DeleteMessage, sqs:GetQueueAttributes, sqs:ReceiveMessage]
                Resource: !GetAtt NotificationQueue.Arn
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem]
                Resource: !GetAtt TransientTable.Arn
                Condition:
                  ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["quota#*"]}
              - Effect: Allow
                Action: [execute-api:ManageConnections]
                Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/live/POST/@connections/*
              - Effect: Allow
                Action: [sqs:SendMessage]
                Resource: !GetAtt PushQueue.Arn

  PusherRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref WriteLogLines, !Ref ComposeNotifications, !Ref Schedule]
      Policies:
        - PolicyName: Push
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  [sqs:DeleteMessage, sqs:GetQueueAttributes, sqs:ReceiveMessage, sqs:SendMessage]
                Resource: !GetAtt PushQueue.Arn
              - Effect: Allow
                Action: [dynamodb:GetItem]
                Resource: !If
                  - OwnsRecordsTable
                  - !GetAtt RecordsTable.Arn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
                Condition:
                  ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["push_secret#*"]}

  BrakeRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref WriteLogLines, !Ref ReadBrake]
      Policies:
        - PolicyName: StopTheStack
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [cloudwatch:GetMetricData]
                Resource: "*" # This action has no narrower resource.
              - Effect: Allow
                Action: [dynamodb:PutItem]
                Resource: !If
                  - OwnsRecordsTable
                  - !GetAtt RecordsTable.Arn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
                Condition:
                  ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["brake#*"]}
              - Effect: Allow
                Action: [apigateway:GET, apigateway:PATCH]
                Resource:
                  - !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}::/apis/${HttpApi}/stages/*
                  - !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}::/apis/${SocketApi}/stages/*
              - Effect: Allow
                Action: [lambda:GetEventSourceMapping, lambda:UpdateEventSourceMapping]
                Resource: !Sub arn:${AWS::Partition}:lambda:${AWS::Region}:${AWS::AccountId}:event-source-mapping:${TimerFunctionWakeUps}
              - Effect: Allow
                Action: [sns:Publish]
                Resource: !Ref Alarms

  SchedulerRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: sts:AssumeRole
            Principal: {Service: scheduler.amazonaws.com}
            Condition:
              StringEquals: {"aws:SourceAccount": !Ref "AWS::AccountId"}
      Policies:
        - PolicyName: SendWhatIsDue
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [sqs:SendMessage]
                Resource:
                  - !GetAtt WakeUpQueue.Arn
                  - !GetAtt WebhookQueue.Arn
                  - !GetAtt JanitorQueue.Arn
                  - !GetAtt PushQueue.Arn

  QueueJanitorJobs:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [sqs:SendMessage]
            Resource: !GetAtt JanitorQueue.Arn

  Schedule:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [scheduler:CreateSchedule]
            # MiniStack checks this right as if every schedule were in the group `default`.
            Resource: !If
              - OnAws
              - !Sub arn:${AWS::Partition}:scheduler:${AWS::Region}:${AWS::AccountId}:schedule/${LongWaits}/*
              - !Sub arn:${AWS::Partition}:scheduler:${AWS::Region}:${AWS::AccountId}:schedule/default/*
          - Effect: Allow
            Action: [iam:PassRole]
            Resource: !GetAtt SchedulerRole.Arn

  WriteLogLines:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [logs:CreateLogStream, logs:PutLogEvents]
            Resource: !GetAtt FunctionLogs.Arn

  AppendToLog:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:PutItem, dynamodb:Query]
            Resource: !If
              - OwnsLogTable
              - !GetAtt LogTable.Arn
              - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedLogTable}

  Count:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:UpdateItem]
            Resource: !GetAtt TransientTable.Arn
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["count#*"]}

  # To push nothing during a stop, and to take no turn for one.
  ReadBrake:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:GetItem]
            Resource: !If
              - OwnsRecordsTable
              - !GetAtt RecordsTable.Arn
              - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["brake#*"]}

  ReadApps:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:GetItem]
            Resource: !If
              - OwnsRecordsTable
              - !GetAtt RecordsTable.Arn
              - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["app#*"]}

  KeepRecords:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:GetItem, dynamodb:Query]
            Resource: !If
              - OwnsRecordsTable
              - !GetAtt RecordsTable.Arn
              - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
            Condition:
              ForAllValues:StringNotLike:
                dynamodb:LeadingKeys:
                  ["app#*", "denied_names#*", "pool#*", "push_secret#*", "receiver#*", "usage#*"]
          - Effect: Allow
            Action: [dynamodb:ConditionCheckItem, dynamodb:DeleteItem, dynamodb:PutItem]
            Resource: !If
              - OwnsRecordsTable
              - !GetAtt RecordsTable.Arn
              - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
            Condition:
              ForAllValues:StringNotLike:
                dynamodb:LeadingKeys:
                  - "app#*"
                  - "app_key#*"
                  - "arriving#*"
                  - "brake#*"
                  - "flagged#*"
                  - "denied_names#*"
                  - "pool#*"
                  - "push_key#*"
                  - "push_secret#*"
                  - "receiver#*"
                  - "usage#*"

  # To see that a notification is still true, put it in words, and forget a device that is gone.
  ComposeNotifications:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:Query]
            Resource: !If
              - OwnsLogTable
              - !GetAtt LogTable.Arn
              - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedLogTable}
          - Effect: Allow
            Action: [dynamodb:GetItem]
            Resource: !If
              - OwnsRecordsTable
              - !GetAtt RecordsTable.Arn
              - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
            Condition:
              ForAllValues:StringLike:
                dynamodb:LeadingKeys:
                  ["profile#*", "sessions#*", "devices#*", "blocks#*", "friend#*", "invitations#*"]
          - Effect: Allow
            Action: [dynamodb:DeleteItem, dynamodb:PutItem]
            Resource: !If
              - OwnsRecordsTable
              - !GetAtt RecordsTable.Arn
              - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AdoptedRecordsTable}
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["devices#*", "device_owner#*"]}

  PushUpdates:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:DeleteItem, dynamodb:GetItem, dynamodb:Query]
            Resource: !GetAtt TransientTable.Arn
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["listener#*", "subscription#*"]}
          - Effect: Allow
            Action: [execute-api:ManageConnections]
            Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/live/POST/@connections/*

  # The HTTP API

  HttpApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Ref AWS::StackName
      ProtocolType: HTTP
      # With this, the gateway drops the function's own CORS headers.
      CorsConfiguration: !If
        - FunctionDoesCors
        - !Ref AWS::NoValue
        - AllowOrigins: !Split [",", !Ref AllowedOrigins]
          AllowMethods: [DELETE, GET, PATCH, POST, PUT]
          AllowHeaders:
            - Accept-Language
            - Authorization
            - Content-Type
            - Idempotency-Key
            - If-None-Match
            - Meyer-App-Key
          ExposeHeaders: [Date, ETag, Idempotent-Replayed, Retry-After]
          MaxAge: 7200

  HttpIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref HttpApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt ApiFunction.Arn
      PayloadFormatVersion: "2.0"

  # The function answers 404 and 405 itself, so it gets every path. But $default or ANY would also
  # hand it the preflights, which the gateway answers only if no route matches.
  DeleteRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: DELETE /{proxy+}
      Target: !Sub integrations/${HttpIntegration}

  GetRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: GET /{proxy+}
      Target: !Sub integrations/${HttpIntegration}

  HeadRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: HEAD /{proxy+}
      Target: !Sub integrations/${HttpIntegration}

  PatchRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: PATCH /{proxy+}
      Target: !Sub integrations/${HttpIntegration}

  PostRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: POST /{proxy+}
      Target: !Sub integrations/${HttpIntegration}

  PutRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: PUT /{proxy+}
      Target: !Sub integrations/${HttpIntegration}

  RootRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: ANY /
      Target: !Sub integrations/${HttpIntegration}

  PreflightRoute:
    Type: AWS::ApiGatewayV2::Route
    Condition: FunctionDoesCors
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: OPTIONS /{proxy+}
      Target: !Sub integrations/${HttpIntegration}

  HttpStage:
    Type: AWS::ApiGatewayV2::Stage
    DependsOn: [DeleteRoute, GetRoute, HeadRoute, PatchRoute, PostRoute, PutRoute, RootRoute]
    Metadata: {cfn-lint: {config: {ignore_checks: [WS2001]}}} # It wants JSON access logs.
    Properties:
      ApiId: !Ref HttpApi
      StageName: $default
      AutoDeploy: true
      DefaultRouteSettings: # The limits are per route, so polling cannot throttle moves.
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestBurst
      AccessLogSettings:
        DestinationArn: !GetAtt GatewayLogs.Arn
        # Not JSON, whose field names would be two thirds of each line.
        Format: >-
          $context.requestId $context.status $context.integrationStatus $context.error.responseType

  HttpPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref ApiFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${HttpApi}/*

  # The socket. The token comes in the first message.

  SocketApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Sub ${AWS::StackName}-socket
      ProtocolType: WEBSOCKET
      RouteSelectionExpression: $request.body.action

  SocketIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref SocketApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${SocketFunction.Arn}/invocations

  # Without this route, connects would be neither counted nor sure to be throttled.
  SocketConnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref SocketApi
      RouteKey: $connect
      Target: !Sub integrations/${SocketIntegration}

  SocketMessageRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref SocketApi
      RouteKey: $default
      Target: !Sub integrations/${SocketIntegration}

  SocketDisconnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref SocketApi
      RouteKey: $disconnect
      Target: !Sub integrations/${SocketIntegration}

  SocketStage:
    Type: AWS::ApiGatewayV2::Stage
    DependsOn: [SocketConnectRoute, SocketMessageRoute, SocketDisconnectRoute]
    Metadata:
      # A socket's access log needs a role that is set for the whole account, not for one stack.
      cfn-lint: {config: {ignore_checks: [ES2000]}}
    Properties:
      ApiId: !Ref SocketApi
      StageName: live
      AutoDeploy: true
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref SocketMessagesPerSecond
        ThrottlingBurstLimit: !Ref SocketMessagesPerSecond

  SocketPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref SocketFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/*

  # Domains

  ApiDomainName:
    Type: AWS::ApiGatewayV2::DomainName
    Condition: HasApiDomain
    Properties:
      DomainName: !Ref ApiDomain
      DomainNameConfigurations:
        - {CertificateArn: !Ref CertificateArn, EndpointType: REGIONAL, SecurityPolicy: TLS_1_2}

  ApiMapping:
    Type: AWS::ApiGatewayV2::ApiMapping
    Condition: HasApiDomain
    Properties: {DomainName: !Ref ApiDomainName, ApiId: !Ref HttpApi, Stage: !Ref HttpStage}

  SocketDomainName:
    Type: AWS::ApiGatewayV2::DomainName
    Condition: HasSocketDomain
    Properties:
      DomainName: !Ref SocketDomain
      DomainNameConfigurations:
        - {CertificateArn: !Ref CertificateArn, EndpointType: REGIONAL, SecurityPolicy: TLS_1_2}

  SocketMapping:
    Type: AWS::ApiGatewayV2::ApiMapping
    Condition: HasSocketDomain
    Properties: {DomainName: !Ref SocketDomainName, ApiId: !Ref SocketApi, Stage: !Ref SocketStage}

  # Logs

  FunctionLogs:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogRetentionDays}

  GatewayLogs:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogRetentionDays}

  # An HTTP API has no metric for its own throttling.
  GatewayThrottles:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref GatewayLogs
      FilterPattern: '[request_id, status = 429, lambda_status != 2*, error]'
      MetricTransformations:
        - MetricNamespace: !Sub Meyer/${AWS::StackName}
          MetricName: GatewayThrottles
          MetricValue: "1"

  # Alarms. MiniStack refuses those that add up several metrics, so they are for AWS alone.

  Alarms:
    Type: AWS::SNS::Topic
    Properties:
      Subscription: !If
        - SendsEmail
        - [{Protocol: email, Endpoint: !Ref AlarmEmail}]
        - !Ref AWS::NoValue

  GatewayErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: OnAws
    Properties:
      AlarmDescription: >-
        The HTTP API answered 5xx, or the socket could not call its function. Read the log groups
        LogGroup and GatewayLogs.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      Metrics:
        - {Id: total, Expression: SUM(METRICS())}
        - {Id: http, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/ApiGateway, MetricName: 5xx,
            Dimensions: [{Name: ApiId, Value: !Ref HttpApi}]}}}
        - {Id: socket, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/ApiGateway, MetricName: ExecutionError,
            Dimensions: [{Name: ApiId, Value: !Ref SocketApi}]}}}

  ErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: OnAws
    Properties:
      AlarmDescription: >-
        A function caught a fault. Its log line has the level ERROR. Read those lines in LogGroup.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      Metrics:
        - {Id: total, Expression: SUM(METRICS())}
        - {Id: api, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: Meyer, MetricName: Errors,
            Dimensions: [{Name: service, Value: !Ref "AWS::StackName"}]}}}
        - {Id: socket, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: Meyer, MetricName: SocketErrors,
            Dimensions: [{Name: service, Value: !Ref "AWS::StackName"}]}}}
        - {Id: fanout, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: Meyer, MetricName: FanoutErrors,
            Dimensions: [{Name: service, Value: !Ref "AWS::StackName"}]}}}
        - {Id: timer, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: Meyer, MetricName: TimerErrors,
            Dimensions: [{Name: service, Value: !Ref "AWS::StackName"}]}}}
        - {Id: summaries, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: Meyer, MetricName: SummariesErrors,
            Dimensions: [{Name: service, Value: !Ref "AWS::StackName"}]}}}
        - {Id: janitor, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: Meyer, MetricName: JanitorErrors,
            Dimensions: [{Name: service, Value: !Ref "AWS::StackName"}]}}}
        - {Id: notifier, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: Meyer, MetricName: NotifierErrors,
            Dimensions: [{Name: service, Value: !Ref "AWS::StackName"}]}}}

  CrashesAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: OnAws
    Properties:
      AlarmDescription: >-
        A function crashed or ran out of time. Read LogGroup around that minute.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      Metrics:
        - {Id: total, Expression: SUM(METRICS())}
        - {Id: api, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Errors,
            Dimensions: [{Name: FunctionName, Value: !Ref ApiFunction}]}}}
        - {Id: socket, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Errors,
            Dimensions: [{Name: FunctionName, Value: !Ref SocketFunction}]}}}
        - {Id: fanout, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Errors,
            Dimensions: [{Name: FunctionName, Value: !Ref FanoutFunction}]}}}
        - {Id: timer, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Errors,
            Dimensions: [{Name: FunctionName, Value: !Ref TimerFunction}]}}}
        - {Id: webhook, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Errors,
            Dimensions: [{Name: FunctionName, Value: !Ref WebhookFunction}]}}}
        - {Id: summaries, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Errors,
            Dimensions: [{Name: FunctionName, Value: !Ref SummariesFunction}]}}}
        - {Id: janitor, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Errors,
            Dimensions: [{Name: FunctionName, Value: !Ref JanitorFunction}]}}}
        - {Id: notifier, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Errors,
            Dimensions: [{Name: FunctionName, Value: !Ref NotifierFunction}]}}}
        - {Id: pusher, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Errors,
            Dimensions: [{Name: FunctionName, Value: !Ref PusherFunction}]}}}
        - {Id: brake, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Errors,
            Dimensions: [{Name: FunctionName, Value: !Ref BrakeFunction}]}}}

  ThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: OnAws
    Properties:
      AlarmDescription: >-
        The gateway, Lambda or the log's table turned work away. Raise RequestsPerSecond, or the
        account's quota. Clients that keep trying while the stack is stopped raise this too.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      Metrics:
        - {Id: total, Expression: SUM(METRICS())}
        - {Id: api, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Throttles,
            Dimensions: [{Name: FunctionName, Value: !Ref ApiFunction}]}}}
        - {Id: socket, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Throttles,
            Dimensions: [{Name: FunctionName, Value: !Ref SocketFunction}]}}}
        - {Id: fanout, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Throttles,
            Dimensions: [{Name: FunctionName, Value: !Ref FanoutFunction}]}}}
        - {Id: timer, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Throttles,
            Dimensions: [{Name: FunctionName, Value: !Ref TimerFunction}]}}}
        - {Id: webhook, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Throttles,
            Dimensions: [{Name: FunctionName, Value: !Ref WebhookFunction}]}}}
        - {Id: summaries, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Throttles,
            Dimensions: [{Name: FunctionName, Value: !Ref SummariesFunction}]}}}
        - {Id: janitor, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Throttles,
            Dimensions: [{Name: FunctionName, Value: !Ref JanitorFunction}]}}}
        - {Id: gateway, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: !Sub "Meyer/${AWS::StackName}", MetricName: GatewayThrottles}}}
        - {Id: reads, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/DynamoDB, MetricName: ReadThrottleEvents,
            Dimensions: [{Name: TableName, Value: !If [OwnsLogTable, !Ref LogTable, !Ref AdoptedLogTable]}]}}}
        - {Id: writes, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/DynamoDB, MetricName: WriteThrottleEvents,
            Dimensions: [{Name: TableName, Value: !If [OwnsLogTable, !Ref LogTable, !Ref AdoptedLogTable]}]}}}

  # An alarm adds up at most ten metrics, and the one above is full.
  MoreThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: OnAws
    Properties:
      AlarmDescription: >-
        Lambda turned the notifier, the pusher or the brake away. Raise the account's quota of
        concurrency.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      Metrics:
        - {Id: total, Expression: SUM(METRICS())}
        - {Id: notifier, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Throttles,
            Dimensions: [{Name: FunctionName, Value: !Ref NotifierFunction}]}}}
        - {Id: pusher, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Throttles,
            Dimensions: [{Name: FunctionName, Value: !Ref PusherFunction}]}}}
        - {Id: brake, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/Lambda, MetricName: Throttles,
            Dimensions: [{Name: FunctionName, Value: !Ref BrakeFunction}]}}}

  DeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: OnAws
    Properties:
      AlarmDescription: >-
        A wake-up, a webhook, a summary or a notification was given up. It is in DeadWakeUps,
        DeadWebhooks, DeadSummaries, DeadNotifications or DeadPushes. Mend the cause and redrive it,
        which does nothing if it is stale. The alarm stays raised until all five are empty.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      Metrics:
        - {Id: total, Expression: SUM(METRICS())}
        - {Id: wakeups, ReturnData: false, MetricStat: {Stat: Maximum, Period: 60, Metric: {
            Namespace: AWS/SQS, MetricName: ApproximateNumberOfMessagesVisible,
            Dimensions: [{Name: QueueName, Value: !GetAtt DeadWakeUps.QueueName}]}}}
        - {Id: webhooks, ReturnData: false, MetricStat: {Stat: Maximum, Period: 60, Metric: {
            Namespace: AWS/SQS, MetricName: ApproximateNumberOfMessagesVisible,
            Dimensions: [{Name: QueueName, Value: !GetAtt DeadWebhooks.QueueName}]}}}
        - {Id: summaries, ReturnData: false, MetricStat: {Stat: Maximum, Period: 60, Metric: {
            Namespace: AWS/SQS, MetricName: ApproximateNumberOfMessagesVisible,
            Dimensions: [{Name: QueueName, Value: !GetAtt DeadSummaries.QueueName}]}}}
        - {Id: notifications, ReturnData: false, MetricStat: {Stat: Maximum, Period: 60, Metric: {
            Namespace: AWS/SQS, MetricName: ApproximateNumberOfMessagesVisible,
            Dimensions: [{Name: QueueName, Value: !GetAtt DeadNotifications.QueueName}]}}}
        - {Id: pushes, ReturnData: false, MetricStat: {Stat: Maximum, Period: 60, Metric: {
            Namespace: AWS/SQS, MetricName: ApproximateNumberOfMessagesVisible,
            Dimensions: [{Name: QueueName, Value: !GetAtt DeadPushes.QueueName}]}}}

  # Separate from the other dead letters' alarm, which sends no mail while it is already in ALARM.
  LostErasureAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: OnAws
    Properties:
      AlarmDescription: >-
        A janitor's job or a record of the stream was given up. It may be an erasure. Mend the
        cause, and redrive DeadJanitorJobs and DeadFanouts. For DeadStreamRecords, or a message that
        has expired, run meyer-server apps sweep and purge the queue.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      Metrics:
        - {Id: total, Expression: SUM(METRICS())}
        - {Id: jobs, ReturnData: false, MetricStat: {Stat: Maximum, Period: 60, Metric: {
            Namespace: AWS/SQS, MetricName: ApproximateNumberOfMessagesVisible,
            Dimensions: [{Name: QueueName, Value: !GetAtt DeadJanitorJobs.QueueName}]}}}
        - {Id: fanouts, ReturnData: false, MetricStat: {Stat: Maximum, Period: 60, Metric: {
            Namespace: AWS/SQS, MetricName: ApproximateNumberOfMessagesVisible,
            Dimensions: [{Name: QueueName, Value: !GetAtt DeadFanouts.QueueName}]}}}
        - {Id: records, ReturnData: false, MetricStat: {Stat: Maximum, Period: 60, Metric: {
            Namespace: AWS/SQS, MetricName: ApproximateNumberOfMessagesVisible,
            Dimensions: [{Name: QueueName, Value: !GetAtt DeadStreamRecords.QueueName}]}}}

  LatencyAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        One request in twenty has taken over a second, for five minutes. Compare ms in LogGroup with
        the gateway's latency. The gap is mostly cold starts.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 1000
      EvaluationPeriods: 5
      TreatMissingData: notBreaching
      Namespace: AWS/ApiGateway
      MetricName: Latency
      Dimensions: [{Name: ApiId, Value: !Ref HttpApi}]
      ExtendedStatistic: p95
      Period: 60

  StreamLagAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        Pushes, bots and timers have been over 10 s behind, for three minutes. Look for FanoutErrors
        and throttles.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 10000
      EvaluationPeriods: 3
      TreatMissingData: notBreaching
      Namespace: AWS/Lambda
      MetricName: IteratorAge
      Dimensions: [{Name: FunctionName, Value: !Ref FanoutFunction}]
      Statistic: Maximum
      Period: 60

  PushErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: OnAws
    Properties:
      AlarmDescription: >-
        Pushes have failed, or the socket has refused clients, for three minutes. Clients catch up
        by polling. Look for push in the ERROR lines. If it is throttling, and the stack is not
        stopped, raise SocketMessagesPerSecond or the account's quota.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 3
      TreatMissingData: notBreaching
      Metrics:
        - {Id: total, Expression: SUM(METRICS())}
        - {Id: pushes, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: Meyer, MetricName: PushErrors,
            Dimensions: [{Name: service, Value: !Ref "AWS::StackName"}]}}}
        - {Id: clients, ReturnData: false, MetricStat: {Stat: Sum, Period: 60, Metric: {
            Namespace: AWS/ApiGateway, MetricName: ClientError,
            Dimensions: [{Name: ApiId, Value: !Ref SocketApi}]}}}

  JanitorLagAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        An erasure or a deletion has waited for half an hour. It may miss its hour. Look for
        JanitorErrors and throttles.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 1800
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      Namespace: AWS/SQS
      MetricName: ApproximateAgeOfOldestMessage
      Dimensions: [{Name: QueueName, Value: !GetAtt JanitorQueue.QueueName}]
      Statistic: Maximum
      Period: 60

  NotifierLagAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        Notifications have been over a minute late, for three minutes. Look for NotifierErrors and
        throttles, or raise QueueConcurrency.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 70 # A turn's notification is delayed by 10 s on purpose.
      EvaluationPeriods: 3
      TreatMissingData: notBreaching
      Namespace: AWS/SQS
      MetricName: ApproximateAgeOfOldestMessage
      Dimensions: [{Name: QueueName, Value: !GetAtt NotificationQueue.QueueName}]
      Statistic: Maximum
      Period: 60

  PusherLagAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        A message for a push service has been queued for 20 minutes. Look for PusherErrors and
        throttles, or raise PusherConcurrency.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 1200 # The check of Expo's receipt is delayed by 900 s on purpose.
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      Namespace: AWS/SQS
      MetricName: ApproximateAgeOfOldestMessage
      Dimensions: [{Name: QueueName, Value: !GetAtt PushQueue.QueueName}]
      Statistic: Maximum
      Period: 60

  WebhookLagAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        A webhook has been queued for 20 minutes. Look for throttles, or raise WebhookConcurrency
        above the number of slow receivers.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 1200 # A retry is delayed by up to 900 s on purpose.
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      Namespace: AWS/SQS
      MetricName: ApproximateAgeOfOldestMessage
      Dimensions: [{Name: QueueName, Value: !GetAtt WebhookQueue.QueueName}]
      Statistic: Maximum
      Period: 60

  WebhooksStoppedAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        An app's receiver answered 410, so it gets no more webhooks. The ERROR line has its app_id.
        To start them again, run meyer-server apps webhook APP_ID --resume.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      Namespace: Meyer
      MetricName: WebhooksStopped
      Dimensions: [{Name: service, Value: !Ref "AWS::StackName"}]
      Statistic: Sum
      Period: 60

  WebhookErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        Webhooks have been failing for a quarter of an hour. The ERROR lines have the receiver's
        answer as their cause.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 3
      TreatMissingData: notBreaching
      Namespace: Meyer
      MetricName: WebhookErrors
      Dimensions: [{Name: service, Value: !Ref "AWS::StackName"}]
      Statistic: Sum
      Period: 300

  PusherErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        Notifications to push services have been failing for a quarter of an hour. The ERROR lines
        have the service's answer as their cause.
      AlarmActions: [!Ref Alarms]
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 3
      TreatMissingData: notBreaching
      Namespace: Meyer
      MetricName: PusherErrors
      Dimensions: [{Name: service, Value: !Ref "AWS::StackName"}]
      Statistic: Sum
      Period: 300

Outputs:
  Url:
    Value: !If
      - OnAws
      - !If [HasApiDomain, !Sub "https://${ApiDomain}", !GetAtt HttpApi.ApiEndpoint]
      - !Sub http://${EmulatorHost}/_aws/execute-api/${HttpApi}
  ApiDnsRecord:
    Condition: HasApiDomain
    Value: !Sub ${ApiDomain} CNAME ${ApiDomainName.RegionalDomainName}
  SocketDnsRecord:
    Condition: HasSocketDomain
    Value: !Sub ${SocketDomain} CNAME ${SocketDomainName.RegionalDomainName}
  MonthlyBudget: # scripts/deploy makes it, since many regions lack that type of resource.
    Condition: HasBudget
    Value: !Ref MonthlyBudget
  LogTable:
    Value: !If [OwnsLogTable, !Ref LogTable, !Ref AdoptedLogTable]
  RecordsTable:
    Value: !If [OwnsRecordsTable, !Ref RecordsTable, !Ref AdoptedRecordsTable]
  FormerRecordsTable:
    Condition: HasLeftRecords
    Value: !Ref FormerRecordsTable
  JanitorQueue:
    Value: !Ref JanitorQueue
  # `meyer-server copy` hands a file's waiting work to these four.
  FanoutQueue:
    Value: !Ref FanoutQueue
  WebhookQueue:
    Value: !Ref WebhookQueue
  NotificationQueue:
    Value: !Ref NotificationQueue
  PushQueue:
    Value: !Ref PushQueue
  # The operator's commands stop and resume the stack by these three.
  HttpApi:
    Value: !Ref HttpApi
  SocketApi:
    Value: !Ref SocketApi
  WakeUpsMapping:
    Value: !Ref TimerFunctionWakeUps
  LogGroup:
    Value: !Ref FunctionLogs
  AlarmTopic:
    Value: !Ref Alarms
