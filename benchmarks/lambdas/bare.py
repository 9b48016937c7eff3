"""The least that a Powertools, pydantic and boto3 handler can be: a validated read and write."""

import os
from typing import Any

import boto3
from aws_lambda_powertools import Logger
from aws_lambda_powertools.event_handler import APIGatewayHttpResolver
from pydantic import BaseModel

app, logger, dynamodb = APIGatewayHttpResolver(), Logger(), boto3.client("dynamodb")


class MoveRequest(BaseModel):
    move: dict[str, Any]
    expected_version: int


@app.post("/v1/games/<game_id>/moves")
def move(game_id: str) -> dict[str, Any]:
    body, table = (
        MoveRequest.model_validate_json(app.current_event.body or ""),
        os.environ["LOG_TABLE"],
    )
    key = {":id": {"S": game_id}}
    found = dynamodb.query(
        TableName=table, KeyConditionExpression="game_id = :id", ExpressionAttributeValues=key
    )
    dynamodb.put_item(TableName=table, Item=found["Items"][0])
    logger.info("request")
    return body.model_dump()


handler = app.resolve
